/** The Slovak register, RPO. */
@NullMarked
package dev.breakwater.clients.sk;

import org.jspecify.annotations.NullMarked;

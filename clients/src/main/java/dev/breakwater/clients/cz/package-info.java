/** The Czech register, ARES. */
@NullMarked
package dev.breakwater.clients.cz;

import org.jspecify.annotations.NullMarked;

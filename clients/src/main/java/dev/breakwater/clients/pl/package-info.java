/** The Polish register, KRS. */
@NullMarked
package dev.breakwater.clients.pl;

import org.jspecify.annotations.NullMarked;

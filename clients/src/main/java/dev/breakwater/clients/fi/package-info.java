/** The Finnish register, PRH's open data. */
@NullMarked
package dev.breakwater.clients.fi;

import org.jspecify.annotations.NullMarked;

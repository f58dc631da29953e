/** The UK register, Companies House. */
@NullMarked
package dev.breakwater.clients.gb;

import org.jspecify.annotations.NullMarked;

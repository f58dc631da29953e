/** The list of outside services. Each has a package of its own below this one. */
@NullMarked
package dev.breakwater.clients;

import org.jspecify.annotations.NullMarked;

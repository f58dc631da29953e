/** GLEIF, the global index of Legal Entity Identifiers. */
@NullMarked
package dev.breakwater.clients.gleif;

import org.jspecify.annotations.NullMarked;

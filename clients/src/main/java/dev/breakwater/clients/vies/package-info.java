/** VIES, the European Commission's VAT number check. */
@NullMarked
package dev.breakwater.clients.vies;

import org.jspecify.annotations.NullMarked;

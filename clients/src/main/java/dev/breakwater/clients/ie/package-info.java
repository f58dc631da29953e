/** The Irish register, the CRO's open data. */
@NullMarked
package dev.breakwater.clients.ie;

import org.jspecify.annotations.NullMarked;

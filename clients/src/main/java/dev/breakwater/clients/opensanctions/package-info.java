/** OpenSanctions, hosted or as a self-hosted yente. */
@NullMarked
package dev.breakwater.clients.opensanctions;

import org.jspecify.annotations.NullMarked;

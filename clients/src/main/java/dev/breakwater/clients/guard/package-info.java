/** Protects calls to outside services with circuit breakers, operators' holds, rate limits and concurrency caps. */
@NullMarked
package dev.breakwater.clients.guard;

import org.jspecify.annotations.NullMarked;

/** Reads a service's HTTP reply, and tells a failing service from a refused request. */
@NullMarked
package dev.breakwater.clients.http;

import org.jspecify.annotations.NullMarked;

/** The Dutch register, KVK. */
@NullMarked
package dev.breakwater.clients.nl;

import org.jspecify.annotations.NullMarked;

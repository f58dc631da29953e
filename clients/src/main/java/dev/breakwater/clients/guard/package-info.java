/** What guards every service: the registry of circuits, with their breakers, holds and pacing. */
@NullMarked
package dev.breakwater.clients.guard;

import org.jspecify.annotations.NullMarked;

/** What guards every service: the registry of circuits, and the rules for what a reply means. */
@NullMarked
package dev.breakwater.clients.guard;

import org.jspecify.annotations.NullMarked;

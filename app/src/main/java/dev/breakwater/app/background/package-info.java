/** Work that nobody waits for: accepted cases, healing and webhooks. */
@NullMarked
package dev.breakwater.app.background;

import org.jspecify.annotations.NullMarked;

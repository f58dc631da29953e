/** The receiver of webhooks. */
@NullMarked
package dev.breakwater.clients.webhook;

import org.jspecify.annotations.NullMarked;

/** Announces each new version to the firm's own systems. */
@NullMarked
package dev.breakwater.app.webhook;

import org.jspecify.annotations.NullMarked;

/** What operators see: logs, metrics and health. */
@NullMarked
package dev.breakwater.app.ops;

import org.jspecify.annotations.NullMarked;

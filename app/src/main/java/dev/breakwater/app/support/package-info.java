/** Small things that every feature uses: JSON, ids, logging, and the errors that callers are shown. */
@NullMarked
package dev.breakwater.app.support;

import org.jspecify.annotations.NullMarked;

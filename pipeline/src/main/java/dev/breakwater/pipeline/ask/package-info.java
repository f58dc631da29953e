/** Puts questions to sources: each once, side by side, tier after tier, and never waiting on a sick one. */
@NullMarked
package dev.breakwater.pipeline.ask;

import org.jspecify.annotations.NullMarked;

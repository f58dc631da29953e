/** Runs an investigation: fallback chains, the checks and the rules. Start at {@link dev.breakwater.pipeline.Investigator}. */
@NullMarked
package dev.breakwater.pipeline;

import org.jspecify.annotations.NullMarked;

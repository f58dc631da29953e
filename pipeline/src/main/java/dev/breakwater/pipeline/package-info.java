/** Investigates a company: asks the open questions, and turns the answers into a draft for the judge. */
@NullMarked
package dev.breakwater.pipeline;

import org.jspecify.annotations.NullMarked;

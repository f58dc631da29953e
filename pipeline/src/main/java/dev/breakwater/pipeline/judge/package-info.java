/** Pure rules: from what the checks learned and what people decided to a report, and to the state of its case. */
@NullMarked
package dev.breakwater.pipeline.judge;

import org.jspecify.annotations.NullMarked;

/** When a source that failed is asked again. */
@NullMarked
package dev.breakwater.pipeline.heal;

import org.jspecify.annotations.NullMarked;

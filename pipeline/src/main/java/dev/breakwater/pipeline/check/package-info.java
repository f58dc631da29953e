/** The checks on the company itself and on who stands behind it. */
@NullMarked
package dev.breakwater.pipeline.check;

import org.jspecify.annotations.NullMarked;

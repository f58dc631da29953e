/** The checks on each party's name: sanctions, political exposure and adverse media. */
@NullMarked
package dev.breakwater.pipeline.screening;

import org.jspecify.annotations.NullMarked;

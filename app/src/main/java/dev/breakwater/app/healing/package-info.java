/** Finishes the reports that a source left open, once it answers again. */
@NullMarked
package dev.breakwater.app.healing;

import org.jspecify.annotations.NullMarked;

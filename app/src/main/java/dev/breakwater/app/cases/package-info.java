/** The life of an investigation. */
@NullMarked
package dev.breakwater.app.cases;

import org.jspecify.annotations.NullMarked;

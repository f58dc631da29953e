/** A case in the store, and every way in which it gets a new version. */
@NullMarked
package dev.breakwater.app.cases;

import org.jspecify.annotations.NullMarked;

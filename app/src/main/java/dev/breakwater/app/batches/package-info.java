/** Many cases from one spreadsheet. */
@NullMarked
package dev.breakwater.app.batches;

import org.jspecify.annotations.NullMarked;

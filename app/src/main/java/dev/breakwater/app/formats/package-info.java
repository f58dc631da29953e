/** How reports and observations are written to the store, and how those of earlier formats are read. */
@NullMarked
package dev.breakwater.app.formats;

import org.jspecify.annotations.NullMarked;

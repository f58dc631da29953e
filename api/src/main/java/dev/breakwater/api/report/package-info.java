/** What a caller asks for, and the report that answers it. */
@NullMarked
package dev.breakwater.api.report;

import org.jspecify.annotations.NullMarked;

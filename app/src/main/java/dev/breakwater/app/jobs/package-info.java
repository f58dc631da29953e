/** Work that is due and that no caller waits for. It is kept in one table, so it outlives the process. */
@NullMarked
package dev.breakwater.app.jobs;

import org.jspecify.annotations.NullMarked;

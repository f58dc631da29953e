/** The migrations that need more than SQL. Flyway finds them here. */
@NullMarked
package dev.breakwater.app.upgrade;

import org.jspecify.annotations.NullMarked;

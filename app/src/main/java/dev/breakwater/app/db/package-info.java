/** The database, on SQLite or PostgreSQL: connections, migrations, the one writer, and paging. */
@NullMarked
package dev.breakwater.app.db;

import org.jspecify.annotations.NullMarked;

/** The database. Each query is plain SQL, written to suit both SQLite and PostgreSQL. */
@NullMarked
package dev.breakwater.app.store;

import org.jspecify.annotations.NullMarked;

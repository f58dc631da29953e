/** What people decide: on findings, on cases, and among candidates. */
@NullMarked
package dev.breakwater.app.decisions;

import org.jspecify.annotations.NullMarked;

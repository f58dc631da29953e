/** The commands of the launcher. */
@NullMarked
package dev.breakwater.app.cli;

import org.jspecify.annotations.NullMarked;

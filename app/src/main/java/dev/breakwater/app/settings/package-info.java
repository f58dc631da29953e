/** The typed settings, read once and refused when wrong. */
@NullMarked
package dev.breakwater.app.settings;

import org.jspecify.annotations.NullMarked;

/** Identifiers, read as people type them and refused before anything is sent when they cannot be right. */
@NullMarked
package dev.breakwater.api.identifier;

import org.jspecify.annotations.NullMarked;

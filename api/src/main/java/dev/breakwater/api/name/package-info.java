/** Compares company and personal names, for both screening and the identity checks. */
@NullMarked
package dev.breakwater.api.name;

import org.jspecify.annotations.NullMarked;

/** The one comparison of company and personal names. */
@NullMarked
package dev.breakwater.api.name;

import org.jspecify.annotations.NullMarked;

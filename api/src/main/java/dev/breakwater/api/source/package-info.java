/** The ports that outside services implement, and the attempts that they return. */
@NullMarked
package dev.breakwater.api.source;

import org.jspecify.annotations.NullMarked;

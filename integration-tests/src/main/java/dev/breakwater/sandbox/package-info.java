/** Stand-ins for every source, in their real wire formats, with invented companies and faults on demand. */
@NullMarked
package dev.breakwater.sandbox;

import org.jspecify.annotations.NullMarked;

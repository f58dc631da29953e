/** What sources say, in our own words. */
@NullMarked
package dev.breakwater.api.fact;

import org.jspecify.annotations.NullMarked;

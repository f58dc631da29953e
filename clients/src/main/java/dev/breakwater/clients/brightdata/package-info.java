/** Bright Data: web search, and LinkedIn company pages. */
@NullMarked
package dev.breakwater.clients.brightdata;

import org.jspecify.annotations.NullMarked;

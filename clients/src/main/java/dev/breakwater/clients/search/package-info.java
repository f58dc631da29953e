/** What the web searches share. */
@NullMarked
package dev.breakwater.clients.search;

import org.jspecify.annotations.NullMarked;

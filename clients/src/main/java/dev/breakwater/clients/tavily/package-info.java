/** Tavily web search. */
@NullMarked
package dev.breakwater.clients.tavily;

import org.jspecify.annotations.NullMarked;

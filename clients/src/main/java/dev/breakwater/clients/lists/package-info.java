/** The official sanctions lists, downloaded, kept on disk and searched in memory. */
@NullMarked
package dev.breakwater.clients.lists;

import org.jspecify.annotations.NullMarked;

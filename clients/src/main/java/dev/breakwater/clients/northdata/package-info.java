/** North Data, a commercial directory of European companies. */
@NullMarked
package dev.breakwater.clients.northdata;

import org.jspecify.annotations.NullMarked;

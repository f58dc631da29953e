/** GDELT, an open index of world news. */
@NullMarked
package dev.breakwater.clients.gdelt;

import org.jspecify.annotations.NullMarked;

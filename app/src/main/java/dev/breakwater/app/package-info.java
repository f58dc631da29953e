/** The Helidon server and the command line: how the modules are put together. */
@NullMarked
package dev.breakwater.app;

import org.jspecify.annotations.NullMarked;

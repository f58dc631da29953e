/** Starts the server, and joins the clients to the pipeline. */
@NullMarked
package dev.breakwater.app.server;

import org.jspecify.annotations.NullMarked;

/** The REST API. */
@NullMarked
package dev.breakwater.app.http;

import org.jspecify.annotations.NullMarked;

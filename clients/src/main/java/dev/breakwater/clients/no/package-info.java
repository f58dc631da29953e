/** The Norwegian register, Enhetsregisteret. */
@NullMarked
package dev.breakwater.clients.no;

import org.jspecify.annotations.NullMarked;

/** What operators see of the outside services and can do to them: outages, holds, coverage and trial calls. */
@NullMarked
package dev.breakwater.app.sources;

import org.jspecify.annotations.NullMarked;

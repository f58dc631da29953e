package dev.breakwater.api.source;

import java.time.LocalDate;
import java.util.Optional;

/** The newest publication date that any node has seen of each list, so that none clears a name on an older edition. */
public interface EditionLog {
    /** Is asked for every screening, so it must not wait for a database. */
    Optional<LocalDate> newest(String list);

    void loaded(String list, LocalDate published);
}

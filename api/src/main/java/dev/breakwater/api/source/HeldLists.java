package dev.breakwater.api.source;

import dev.breakwater.api.fact.Edition;
import java.time.Instant;
import java.util.List;

/**
 * The lists that this server holds. Searching them makes no call, so they are searched afresh for every version. They
 * always answer: while a list is missing, out of date or held, {@link Screening#awaited()} says which.
 */
public interface HeldLists extends Screener {
    String ID = "lists";

    @Override
    default String id() {
        return ID;
    }

    /** False when every list is switched off. */
    boolean isEnabled();

    /** Those that are loaded now. */
    List<Edition> editions();

    /** Whether every enabled list is loaded, fresh enough to clear a name, and not held by an operator. */
    boolean areWhole();

    /** When a list was last loaded or replaced. */
    Instant changedAt();
}

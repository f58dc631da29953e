package dev.breakwater.api.fact;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the global LEI index.
 *
 * @param registration the state of the LEI itself, which says nothing about the company
 * @param successor the LEI that replaces this one
 */
public record LeiRecord(
        String lei,
        Company company,
        String registration,
        @Nullable String successor,
        List<ParentLink> parents) {

    /**
     * What the entry files at one level of ownership.
     *
     * @param level {@code direct} or {@code ultimate}
     * @param named true for a parent's own record, false for a reason not to name one
     */
    public record ParentLink(String level, boolean named) {}

    /** A duplicate or an annulled entry was made in error, and describes no company reliably. */
    public boolean isErroneous() {
        return registration.equals("DUPLICATE") || registration.equals("ANNULLED");
    }
}

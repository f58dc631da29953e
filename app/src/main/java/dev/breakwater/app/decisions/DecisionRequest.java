package dev.breakwater.app.decisions;

import org.jspecify.annotations.Nullable;

/**
 * A decision as the caller wrote it.
 *
 * @param kind CONFIRM or DISMISS with a {@code hit}, or APPROVE or REJECT
 * @param version the version that was seen
 * @param decision the state in which the case was seen, so that nobody overrules a colleague unawares
 * @param hit the id of any finding
 * @param name who decides; with sign-in, the token says that instead
 */
public record DecisionRequest(
        @Nullable String kind,
        @Nullable Integer version,
        @Nullable String decision,
        @Nullable String hit,
        @Nullable String reason,
        @Nullable String name,
        @Nullable String acknowledgement) {}

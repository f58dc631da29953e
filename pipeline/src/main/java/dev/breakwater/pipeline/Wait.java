package dev.breakwater.pipeline;

import java.time.Instant;

/**
 * A case's wait for one source.
 *
 * @param source the source's id, or for VIES the member state's breaker
 * @param needsKey whether the key was missing or refused; time alone will not mend that
 * @param tries the passes whose calls reached the source and failed
 * @param failedAt when it last failed
 * @param dueAt the earliest time for the next try
 */
public record Wait(String source, boolean needsKey, int tries, Instant since, Instant failedAt, Instant dueAt) {}

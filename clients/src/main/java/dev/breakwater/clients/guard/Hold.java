package dev.breakwater.clients.guard;

import java.time.Instant;

/** An operator's order not to call a source. */
public record Hold(String reason, Instant until) {}

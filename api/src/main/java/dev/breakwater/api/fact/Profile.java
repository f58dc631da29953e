package dev.breakwater.api.fact;

import org.jspecify.annotations.Nullable;

/** A company's own page on LinkedIn, without its employees. */
public record Profile(
        String name,
        @Nullable String website,
        @Nullable String headquarters,
        @Nullable String founded,
        @Nullable String size,
        @Nullable Integer employees)
        implements Fact {}

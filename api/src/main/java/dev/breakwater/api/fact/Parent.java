package dev.breakwater.api.fact;

import org.jspecify.annotations.Nullable;

/** A company's accounting parent, or the reason that it files for naming none. */
public record Parent(@Nullable Company company, @Nullable String exception) implements Fact {}

package dev.breakwater.app.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of a list. Pass {@code next} as {@code after} for the following one; it is absent on the last. */
public record Page<T>(List<T> items, @Nullable String next) {}

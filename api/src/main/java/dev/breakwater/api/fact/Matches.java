package dev.breakwater.api.fact;

import java.util.List;

/**
 * The result of a search by name.
 *
 * @param truncated whether the source has more results than these
 */
public record Matches(List<Company> companies, boolean truncated) implements Fact {}

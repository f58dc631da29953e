package dev.breakwater.clients.lists;

import dev.breakwater.api.identifier.BirthDate;
import dev.breakwater.api.name.Words;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One listed party.
 *
 * @param id the list's own reference
 * @param aliases the main name comes first
 */
record ListEntry(
        String id,
        boolean isPerson,
        List<Alias> aliases,
        List<String> programmes,
        List<BirthDate> births,
        List<Identifier> identifiers) {

    /** A weak alias is too common or too uncertain to raise an alert alone. */
    record Alias(String name, boolean weak) {}

    /** A register number, with the issuing country's code where the list gives it, or an LEI. */
    record Identifier(String value, @Nullable String country) {}

    ListEntry {
        Set<String> seen = new HashSet<>(Set.of(""));
        // Sorted first, so that a name which is listed as both counts as strong.
        aliases = aliases.stream()
                .sorted(Comparator.comparing(Alias::weak))
                .filter(alias -> seen.add(Words.key(alias.name)))
                .toList();
        // An entry must be findable by some name.
        if (!aliases.isEmpty() && aliases.getFirst().weak) {
            aliases =
                    aliases.stream().map(alias -> new Alias(alias.name, false)).toList();
        }
        if (id.isEmpty()) {
            throw new IllegalArgumentException("An entry has no reference");
        }
    }
}

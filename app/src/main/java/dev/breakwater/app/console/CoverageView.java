package dev.breakwater.app.console;

import static java.util.stream.Collectors.joining;

import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.app.sources.Coverage;
import dev.breakwater.app.sources.Coverage.CheckCoverage;
import dev.breakwater.app.sources.Coverage.CountryCoverage;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Coverage as the pages show it: what holds everywhere once, and then the countries that fare alike together. */
public record CoverageView(Coverage.Overview overview) {

    /** Some checks, and the countries in which they fare alike. {@code members} is empty if the title names them. */
    public record Group(String title, String members, Map<CheckId, CheckCoverage> checks) {}

    /** The code of the one country that is shown, or empty if all are. */
    public String country() {
        return overview.countries().size() == 1
                ? overview.countries().getFirst().country()
                : "";
    }

    public List<Group> groups() {
        Map<CheckId, CheckCoverage> common =
                new EnumMap<>(overview.countries().getFirst().checks());
        overview.countries()
                .forEach(country -> common.entrySet().retainAll(country.checks().entrySet()));
        if (!country().isEmpty()) {
            return List.of(new Group(Format.country(country()), "", common));
        }
        Map<Map<CheckId, CheckCoverage>, List<String>> alike = overview.countries().stream()
                .sorted(Comparator.comparing(country -> Words.key(Format.country(country.country()))))
                .collect(Collectors.groupingBy(
                        country -> without(common.keySet(), country),
                        LinkedHashMap::new,
                        Collectors.mapping(country -> Format.country(country.country()), Collectors.toList())));
        int most = alike.values().stream().mapToInt(List::size).max().orElseThrow();
        return Stream.concat(
                        Stream.of(new Group("Every country", "", common)).filter(group -> !common.isEmpty()),
                        alike.entrySet().stream()
                                .sorted(Comparator.comparingInt(
                                        group -> group.getValue().size()))
                                .map(group -> group(group.getValue(), most, group.getKey())))
                .toList();
    }

    public Coverage.Client source(String id) {
        return overview.sources().stream()
                .filter(source -> source.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** The first country's checks that can be done, or those that cannot, for the middle of a sentence. */
    public String checks(boolean canBeDone) {
        return overview.countries().getFirst().checks().entrySet().stream()
                .filter(check -> canBeDone == (check.getValue().level() != Coverage.Level.NONE))
                .map(check -> midSentence(Format.check(check.getKey()))
                        + (check.getValue().level() == Coverage.Level.PARTIAL ? " (in part)" : ""))
                .collect(joining(", "));
    }

    private static Group group(List<String> countries, int most, Map<CheckId, CheckCoverage> checks) {
        String names = String.join(", ", countries);
        if (countries.size() == 1) {
            return new Group(names, "", checks);
        }
        return countries.size() == most
                ? new Group("All other countries", "", checks)
                : new Group(Format.count(countries.size(), "more country", "more countries"), names, checks);
    }

    private static Map<CheckId, CheckCoverage> without(Set<CheckId> common, CountryCoverage country) {
        Map<CheckId, CheckCoverage> own = new EnumMap<>(country.checks());
        own.keySet().removeAll(common);
        return own;
    }

    /** A name such as VAT or LinkedIn keeps its capitals. */
    private static String midSentence(String title) {
        return title.matches("\\p{Lu}\\P{Lu}*") ? title.toLowerCase(Locale.ROOT) : title;
    }
}

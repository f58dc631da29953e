package dev.breakwater.api.name;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** How likely a given name is to mean a listed one, from 0 to 1, with the reason in words. */
public record NameMatch(double score, String reason) {
    /** The lowest score that is reported as a match. */
    public static final double THRESHOLD = 0.7;

    private static final double OTHER_FORM = 0.04;

    /**
     * Unrelated companies share the words of a legal form, so a comparison that includes them needs this higher score.
     */
    private static final double AS_WRITTEN = 0.8;

    /** Empty below the {@link #THRESHOLD}. Both must be people, or both companies. */
    public static Optional<NameMatch> of(Name given, Name listed) {
        if (given.parts().isEmpty() || listed.parts().isEmpty()) {
            return Optional.empty();
        } else if (given.whole().text().equals(listed.whole().text())) {
            return Optional.of(new NameMatch(1, "The names are the same."));
        }
        Alignment words = Alignment.of(given.parts(), listed.parts(), given.isPerson(), Spelling.DIFFERENT);
        boolean formsDiffer = !given.legalForm().equals(listed.legalForm());
        double score = 1
                - (given.isPerson()
                        ? Scoring.ofPeople(words, listed.parts())
                        : Scoring.ofCompanies(words, given.parts(), listed.parts(), formsDiffer));

        score -= formsDiffer
                        && !given.legalForm().isEmpty()
                        && !listed.legalForm().isEmpty()
                ? OTHER_FORM
                : 0;
        if (score >= THRESHOLD) {
            return Optional.of(new NameMatch(score, describe(words)));
        }
        // A mistyped or misplaced legal form or number was not recognised, so compare both names as written.
        if (!given.isPerson()
                && ((formsDiffer && !words.replacesAWord())
                        || words.unpaired().stream().anyMatch(Part::hasDigit))) {
            words = Alignment.of(given.asWritten(), listed.asWritten(), false, Spelling.DIFFERENT);
            score = 1 - Scoring.ofCompanies(words, given.asWritten(), listed.asWritten(), false);
            if (score >= AS_WRITTEN) {
                return Optional.of(new NameMatch(score, describe(words)));
            }
        }
        // If the spaces differ, no word may pair although the letters agree, so compare the names without spaces.
        boolean respaced = given.parts().size() != listed.parts().size()
                && given.whole().text().length() >= 8
                && Spelling.isWithinOneTypo(given.whole(), listed.whole());
        return respaced
                ? Optional.of(new NameMatch(0.85, "The names are nearly the same, apart from their spaces."))
                : Optional.empty();
    }

    private static String describe(Alignment words) {
        Stream<String> pairs = words.pairs().stream()
                .sorted(Comparator.comparingInt(pair -> pair.given().from()))
                .map(pair ->
                        pair.given().part().text().equals(pair.listed().part().text())
                                ? "\"%s\" is the same"
                                        .formatted(pair.given().part().text())
                                : "\"%s\" is like \"%s\""
                                        .formatted(
                                                pair.given().part().text(),
                                                pair.listed().part().text()));
        return Stream.of(
                        pairs,
                        words.givenOnly().stream().map(part -> "the list lacks \"" + part.text() + '"'),
                        words.listedOnly().stream().map(part -> "the list adds \"" + part.text() + '"'))
                .flatMap(clauses -> clauses)
                .collect(joining("; ", "", "."));
    }
}

package dev.breakwater.api.name;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How likely a given name is to mean a listed one, from 0 to 1, with the reason in words. */
public record NameMatch(double score, String reason) {
    /** From here on, a person should look. */
    public static final double THRESHOLD = 0.7;

    private static final double MISSING_LIGHT = 0.04;
    private static final double OTHER_FORM = 0.04;

    /** The words of a legal form are shared by strangers, so a match that counts them must be closer. */
    private static final double WITH_FORM_AS_WORDS = 0.8;

    // Leaving out a middle name is common. A name that the list does not have is less so.
    private static final double PERSON_OMITS = 0.07;
    private static final double PERSON_ADDS = 0.14;
    private static final double COMPANY_WORD = 0.24;

    /** With only two words in common, a slip in one and a missing third add up to a stranger. */
    private static final double THIN_EVIDENCE = 0.12;

    /** Empty below the {@link #THRESHOLD}. Both must be people, or both companies. */
    public static Optional<NameMatch> of(Name given, Name listed) {
        if (given.parts().isEmpty() || listed.parts().isEmpty()) {
            return Optional.empty();
        } else if (given.whole().text().equals(listed.whole().text())) {
            return Optional.of(new NameMatch(1, "The names are the same."));
        }
        Alignment words = Alignment.of(given, listed, Spelling.DIFFERENT);
        double score = 1 - penalty(words, given, listed);
        if (score >= THRESHOLD) {
            return Optional.of(new NameMatch(score, describe(words)));
        }
        if (!given.legalForm().equals(listed.legalForm())
                && (words.givenOnly().isEmpty() || words.listedOnly().isEmpty())) {
            Optional<NameMatch> asWritten = of(given.withFormAsWords(), listed.withFormAsWords())
                    .filter(match -> match.score >= WITH_FORM_AS_WORDS);
            if (asWritten.isPresent()) {
                return asWritten;
            }
        }
        // Spaces in other places can hide every word.
        boolean respaced = given.parts().size() != listed.parts().size()
                && given.whole().text().length() >= 8
                && Spelling.penalty(given.whole(), listed.whole()) <= 0.13;
        return respaced
                ? Optional.of(new NameMatch(0.85, "The names are nearly the same, apart from their spaces."))
                : Optional.empty();
    }

    private static double penalty(Alignment words, Name given, Name listed) {
        long added = distinctive(words.givenOnly());
        long omitted = distinctive(words.listedOnly());
        long light = words.givenOnly().size() + words.listedOnly().size() - added - omitted;
        double spelling =
                words.pairs().stream().mapToDouble(Alignment.Pair::penalty).sum();
        int shared = words.pairs().stream()
                .filter(pair -> !pair.isShortForm() && pair.given().part().weight() != Part.Weight.LIGHT)
                .mapToInt(pair -> given.isPerson()
                        ? Math.min(pair.given().size(), pair.listed().size())
                        : 1)
                .sum();
        boolean isWhole = added + omitted == 0
                && (!given.isPerson() || (light == 0 && words.pairs().stream().noneMatch(Alignment.Pair::isShortForm)));
        // Each has a word of its own in place of the other's: a relative, or a sister company.
        boolean replaced = !words.givenOnly().isEmpty()
                && !words.listedOnly().isEmpty()
                && (added + omitted > 0 || given.isPerson());
        if (replaced || shared < (isWhole ? 1 : 2)) {
            return 1;
        } else if (!given.isPerson()) {
            boolean otherForm = !given.legalForm().isEmpty()
                    && !listed.legalForm().isEmpty()
                    && !given.legalForm().equals(listed.legalForm());
            return spelling
                    + (added + omitted) * COMPANY_WORD
                    + light * 2 * MISSING_LIGHT
                    + (otherForm ? OTHER_FORM : 0);
        }
        boolean thin = shared <= 2 && added + omitted > 0 && spelling > 0.06;
        return spelling
                + added * PERSON_ADDS
                + Math.min(omitted, 3) * PERSON_OMITS
                + light * MISSING_LIGHT
                + (thin ? THIN_EVIDENCE : 0);
    }

    private static long distinctive(List<Part> parts) {
        return parts.stream()
                .filter(part -> part.weight() == Part.Weight.DISTINCTIVE)
                .count();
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

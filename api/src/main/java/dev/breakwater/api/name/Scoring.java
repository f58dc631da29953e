package dev.breakwater.api.name;

import dev.breakwater.api.name.Alignment.Pair;
import dev.breakwater.api.name.Part.Weight;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Computes the penalty for the differences between two aligned names. The score is 1 minus the penalty. */
final class Scoring {
    private static final double NO_MATCH = 1;
    private static final double TWO_TYPOS = 0.25;

    // A given name often omits a listed middle name. It less often has a name that the list lacks, so that costs more.
    private static final double PERSON_OMITS = 0.07;
    private static final double PERSON_ADDS = 0.14;
    private static final double MISSING_INITIAL = 0.04;
    private static final double SURNAME_ALONE = 0.15;

    /** Added when only two words match and the rest is doubtful, as with a typo in one and a third word missing. */
    private static final double THIN_EVIDENCE = 0.12;

    private static final double COMPANY_WORD = 0.24;
    private static final double COMPANY_ASIDES = 0.15;
    private static final double COMPANY_COMMON_WORD = 0.08;
    private static final Set<String> PARENTS = Set.of("group", "holding");

    /**
     * The shortest word that may have two typos, if one other word matches and the first letters agree. Otherwise it
     * needs {@link #LONG_ALONE} letters.
     */
    private static final int LONG_BESIDE_ONE = 4;

    private static final int LONG_ALONE = 7;

    private Scoring() {}

    static double ofPeople(Alignment words, List<Part> listed) {
        if (words.replacesAWord()) {
            return ofReplacement(words);
        }
        int added = Name.count(words.givenOnly(), Weight.DISTINCTIVE);
        int omitted = Name.count(words.listedOnly(), Weight.DISTINCTIVE);
        int initials = words.givenOnly().size() + words.listedOnly().size() - added - omitted;
        int shared = 0;
        for (Pair pair : words.pairs()) {
            shared += pair.isShortForm()
                    ? 0
                    : Math.min(pair.given().size(), pair.listed().size());
        }
        double penalty = words.spelling() + added * PERSON_ADDS + initials * MISSING_INITIAL;
        if (shared >= 2) {
            boolean isThin = shared == 2 && ((added + omitted > 0 && words.spelling() > 0.06) || omitted > 3);
            return penalty + Math.min(omitted, 3) * PERSON_OMITS + (isThin ? THIN_EVIDENCE : 0);
        } else if (shared == 1 && words.pairs().size() == 1 && added + omitted + initials == 0) {
            return penalty;
        }
        return omitted <= 1 && words.givenOnly().isEmpty() && isInitialAndSurname(words, listed)
                ? penalty + omitted * PERSON_OMITS + SURNAME_ALONE
                : NO_MATCH;
    }

    static double ofCompanies(Alignment words, List<Part> given, List<Part> listed, boolean formsDiffer) {
        List<Part> extra = words.unpaired();
        if (words.replacesAWord()
                && !extra.stream().allMatch(word -> !Collections.disjoint(PARENTS, word.meanings()))) {
            return ofReplacement(words);
        }
        int distinctive = Name.count(extra, Weight.DISTINCTIVE);
        int asides = Name.count(extra, Weight.ASIDE);
        List<Pair> shared = words.pairs().stream()
                .filter(pair -> !pair.isShortForm()
                        && !pair.isOtherNumber()
                        && pair.given().part().isTelling()
                        && pair.listed().part().isTelling())
                .toList();
        // People shorten a name at its start or end. An extra word in the middle suggests another company, so four
        // other words must match.
        boolean isInserted =
                distinctive > 0 && (hasInside(given, words.givenOnly()) || hasInside(listed, words.listedOnly()));
        boolean isDoubtful =
                distinctive > 0 || words.pairs().stream().anyMatch(pair -> pair.isOtherNumber() || cutsFirstWord(pair));

        if (shared.size() < (isInserted ? 4 : isDoubtful ? 2 : 1)
                || (asides > 0 && !standsWithoutAsides(words))
                || (shared.size() == 1 && !isEnoughAlone(shared.getFirst(), words, formsDiffer))) {
            return NO_MATCH;
        }
        return words.spelling()
                + distinctive * COMPANY_WORD
                + (asides > 0 ? COMPANY_ASIDES : 0)
                + (extra.size() - distinctive - asides) * COMPANY_COMMON_WORD;
    }

    /**
     * Whether one matching word is enough. Lists hold thousands of one-word names, so any short word resembles some.
     */
    private static boolean isEnoughAlone(Pair only, Alignment words, boolean formsDiffer) {
        Part given = only.given().part();
        Part listed = only.listed().part();
        int length = Math.max(given.text().length(), listed.text().length());
        if (only.penalty() <= Spelling.SAME_SOUND || length > LONG_ALONE + 1) {
            return true;
        }
        boolean isClose = only.penalty() <= Spelling.VARIANT
                || Edits.within(given.text(), listed.text(), 1)
                || (words.pairs().size() > 1 && Edits.within(given.sound(), listed.sound(), 1));
        boolean restIsSame = words.givenOnly().isEmpty()
                && Name.count(words.listedOnly(), Weight.ASIDE)
                        == words.listedOnly().size()
                && (!formsDiffer || words.pairs().size() > 1);
        return isClose && (restIsSame || length >= LONG_ALONE);
    }

    /** Star Shipping is not short for Starlight Shipping. */
    private static boolean cutsFirstWord(Pair pair) {
        String given = pair.given().part().text();
        String listed = pair.listed().part().text();
        return pair.isShortForm() && pair.given().from() == 0 && (given.startsWith(listed) || listed.startsWith(given));
    }

    /**
     * Whether the name still identifies a company without its place: "Volkhar France" does, "Air France" and "China
     * Steel" do not.
     */
    private static boolean standsWithoutAsides(Alignment words) {
        Pair first = words.pairs().getFirst();
        return words.pairs().size() > 1
                || (first.given().part().text().length() >= 5
                        && first.given().from() == first.listed().from());
    }

    /**
     * The penalty when each name has a word that the other lacks. That usually means a relative or a sister company, so
     * it matches only if the two words are two typos apart and the other words agree.
     */
    private static double ofReplacement(Alignment words) {
        Part given = words.givenOnly().getFirst();
        Part listed = words.listedOnly().getFirst();
        if (words.givenOnly().size() + words.listedOnly().size() > 2
                || words.spelling() > Spelling.SAME_SOUND
                || !Spelling.isTwoSlips(given, listed)) {
            return NO_MATCH;
        }
        int length = Math.min(given.text().length(), listed.text().length());
        long others = words.pairs().stream()
                .filter(pair -> !pair.isShortForm() && pair.given().part().isTelling())
                .count();
        boolean isEnough = others >= 2
                || (others == 1
                        && length >= (given.text().charAt(0) == listed.text().charAt(0) ? LONG_BESIDE_ONE : LONG_ALONE))
                || (length >= LONG_ALONE && given.text().regionMatches(0, listed.text(), 0, 3));
        return isEnough ? TWO_TYPOS + words.spelling() : NO_MATCH;
    }

    /** As in "R. Velkhanov". The initial must be in the name being screened: a listed initial would match thousands. */
    private static boolean isInitialAndSurname(Alignment words, List<Part> listed) {
        return words.pairs().stream()
                        .anyMatch(pair -> pair.isShortForm()
                                && pair.listed().from() == 0
                                && pair.listed().part().isTelling())
                && words.pairs().stream()
                        .anyMatch(pair -> !pair.isShortForm()
                                && pair.listed().to() == listed.size()
                                && pair.penalty() <= Spelling.SAME_SOUND);
    }

    private static boolean hasInside(List<Part> name, List<Part> unpaired) {
        List<Part> telling = name.stream().filter(Part::isTelling).toList();
        return unpaired.stream()
                .anyMatch(word -> word.weight() == Weight.DISTINCTIVE
                        && (word.text().length() > 2 || word.hasDigit())
                        && !word.equals(telling.getFirst())
                        && !word.equals(telling.getLast()));
    }
}

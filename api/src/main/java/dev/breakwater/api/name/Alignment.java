package dev.breakwater.api.name;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Pairs each word of the given name with at most one word of the listed name, in any order. Screening scores the pairs,
 * and the identity checks look at the words that are left over.
 *
 * @param givenOnly the given name's words that found no partner
 */
public record Alignment(List<Pair> pairs, List<Part> givenOnly, List<Part> listedOnly) {
    private static final int MOST_JOINED = 3;

    private static final double JOINING = 0.02;
    private static final double OTHER_ENDING = 0.04;
    private static final double INITIAL = 0.05;
    private static final double ABBREVIATION = 0.08;

    /** Two words that mean the same. One side can be several words, as "Abdul Rahman" is for "Abdulrahman". */
    public record Pair(Span given, Span listed, double penalty, boolean isShortForm) {
        boolean isOtherNumber() {
            return penalty > 0 && given.part.hasDigit() && listed.part.hasDigit();
        }
    }

    /** The words from {@code from} up to {@code to}, as one. */
    public record Span(int from, int to, Part part) {
        int size() {
            return to - from;
        }

        long bits() {
            return (1L << to) - (1L << from);
        }
    }

    /** Words whose spelling penalty is above {@code mostPenalty} are left unpaired. */
    static Alignment of(List<Part> given, List<Part> listed, boolean isPerson, double mostPenalty) {
        List<Pair> options = new ArrayList<>();
        for (int i = 0; i < given.size(); i++) {
            Span one = new Span(i, i + 1, given.get(i));
            for (int j = 0; j < listed.size(); j++) {
                Span other = new Span(j, j + 1, listed.get(j));
                pair(one, other, isPerson).ifPresent(options::add);
                joins(listed, j, one.part).forEach(join -> options.add(joinedPair(one, join)));
                joins(given, i, other.part).forEach(join -> options.add(joinedPair(join, other)));
            }
        }
        options.removeIf(pair -> pair.penalty > mostPenalty);
        options.sort(Comparator.comparingDouble(Alignment::worth).reversed());
        List<Pair> pairs = new ArrayList<>();
        long givenUsed = 0;
        long listedUsed = 0;
        for (Pair pair : options) {
            if ((givenUsed & pair.given.bits()) == 0 && (listedUsed & pair.listed.bits()) == 0) {
                givenUsed |= pair.given.bits();
                listedUsed |= pair.listed.bits();
                pairs.add(pair);
            }
        }
        return new Alignment(pairs, unused(given, givenUsed), unused(listed, listedUsed));
    }

    boolean replacesAWord() {
        return !givenOnly.isEmpty() && !listedOnly.isEmpty();
    }

    List<Part> unpaired() {
        return Stream.concat(givenOnly.stream(), listedOnly.stream()).toList();
    }

    /** The sum of the pairs' spelling penalties. */
    double spelling() {
        double sum = 0;
        for (Pair pair : pairs) {
            sum += pair.penalty;
        }
        return sum;
    }

    /** Pairs that explain more words, more exactly, are taken first. */
    private static double worth(Pair pair) {
        return (pair.isShortForm ? 1 : pair.given.size() + pair.listed.size()) - 8 * pair.penalty;
    }

    private static Optional<Pair> pair(Span given, Span listed, boolean isPerson) {
        Part one = given.part;
        Part other = listed.part;
        if (one.weight() == Part.Weight.NONE && other.weight() == Part.Weight.NONE) {
            return Optional.empty();
        } else if (isPerson && (one.weight() == Part.Weight.LIGHT || other.weight() == Part.Weight.LIGHT)) {
            return one.text().charAt(0) == other.text().charAt(0)
                            && one.weight() != Part.Weight.NONE
                            && other.weight() != Part.Weight.NONE
                    ? Optional.of(new Pair(given, listed, one.text().equals(other.text()) ? 0 : INITIAL, true))
                    : Optional.empty();
        }
        double penalty = isPerson && Spelling.differInEnding(one, other) ? OTHER_ENDING : Spelling.penalty(one, other);
        if (!isPerson
                && penalty > ABBREVIATION
                && (Spelling.abbreviates(one, other) || Spelling.abbreviates(other, one))) {
            return Optional.of(new Pair(given, listed, ABBREVIATION, !one.sharesMeaningWith(other)));
        }
        return penalty < Spelling.DIFFERENT ? Optional.of(new Pair(given, listed, penalty, false)) : Optional.empty();
    }

    private static List<Span> joins(List<Part> name, int from, Part against) {
        List<Span> joins = new ArrayList<>(0);
        int length = name.get(from).text().length();
        int families = name.get(from).families();
        for (int to = from + 2;
                to <= Math.min(name.size(), from + MOST_JOINED)
                        && length < against.text().length();
                to++) {
            length += name.get(to - 1).text().length();
            families |= name.get(to - 1).families();
            if (Spelling.couldJoin(length, families, name.get(from).script(), against)) {
                List<Part> words = name.subList(from, to);
                Part joined = Part.joined(words);
                double penalty = Spelling.penalty(joined, against);
                // Join only if that matches better than each word alone, or a good match would absorb a short word next
                // to it.
                if (penalty <= Spelling.LOOSEST_JOIN
                        && words.stream().allMatch(word -> Spelling.penalty(word, against) > penalty)) {
                    joins.add(new Span(from, to, joined));
                }
            }
        }
        return joins;
    }

    private static Pair joinedPair(Span given, Span listed) {
        return new Pair(given, listed, Spelling.penalty(given.part, listed.part) + JOINING, false);
    }

    private static List<Part> unused(List<Part> name, long used) {
        List<Part> parts = new ArrayList<>();
        for (int i = 0; i < name.size(); i++) {
            if ((used & 1L << i) == 0 && name.get(i).weight() != Part.Weight.NONE) {
                parts.add(name.get(i));
            }
        }
        return parts;
    }
}

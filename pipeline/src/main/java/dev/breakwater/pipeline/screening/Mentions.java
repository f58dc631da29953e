package dev.breakwater.pipeline.screening;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.name.Words;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A search engine returns whatever is nearest. A page is a lead only if it names the subject beside an adverse term. */
final class Mentions {
    /** About two sentences. */
    private static final int NEARBY_WORDS = 40;

    private static final int MOST_MIDDLE_NAMES = 2;

    private final boolean isPerson;
    private final List<List<String>> names;
    private final AdverseTerms terms;

    Mentions(Subject subject, AdverseTerms terms) {
        this.isPerson = subject.kind() == Party.Kind.PERSON;
        this.names = subject.names().stream()
                .map(name -> isPerson ? Words.of(name) : new CompanyName(Words.of(name), "").distinctive())
                .filter(words -> !words.isEmpty())
                .toList();
        this.terms = terms;
    }

    Optional<String> adverseTermIn(String text) {
        String spaced = Words.spaced(text);
        if (names.stream().noneMatch(name -> spaced.contains(name.getFirst()) && spaced.contains(name.getLast()))) {
            return Optional.empty();
        }
        List<String> words = Words.in(spaced);
        BitSet named = new BitSet();
        for (List<String> name : names) {
            for (int from = 0; from < words.size(); from++) {
                named.set(from, isPerson ? endOfPerson(words, from, name) : endOfCompany(words, from, name));
            }
        }
        if (named.isEmpty()) {
            return Optional.empty();
        }
        // A word of the name itself is no accusation, as in Fraud Shield Ltd. Nor is an anti-bribery policy.
        return IntStream.range(0, words.size())
                .filter(i -> !named.get(i)
                        && !named.get(Math.max(0, i - NEARBY_WORDS), i + NEARBY_WORDS + 1)
                                .isEmpty())
                .filter(i -> i == 0 || !words.get(i - 1).equals("anti"))
                .mapToObj(i -> terms.startingAt(words, i))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** Where the name that starts at {@code from} ends, or {@code from} if none does. */
    private static int endOfCompany(List<String> words, int from, List<String> name) {
        int at = from;
        for (String expected : name) {
            while (at > from
                    && at < words.size()
                    && !words.get(at).equals(expected)
                    && CompanyName.isFiller(words.get(at))) {
                at++;
            }
            if (at == words.size() || !words.get(at++).equals(expected)) {
                return from;
            }
        }
        return at;
    }

    /** First and last name, with or without middle names, or the last name first. */
    private static int endOfPerson(List<String> words, int from, List<String> name) {
        boolean startsHere = words.get(from).equals(name.getFirst());
        if (name.size() == 1) {
            return startsHere ? from + 1 : from;
        } else if (startsHere) {
            int reach = Math.min(words.size(), from + Math.max(name.size(), MOST_MIDDLE_NAMES + 2));
            int last = words.subList(from + 1, reach).indexOf(name.getLast());
            return last < 0 ? from : from + last + 2;
        }
        boolean reversed = from + 1 < words.size()
                && words.get(from).equals(name.getLast())
                && words.get(from + 1).equals(name.getFirst());
        return reversed ? from + 2 : from;
    }
}

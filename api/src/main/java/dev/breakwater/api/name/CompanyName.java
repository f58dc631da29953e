package dev.breakwater.api.name;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A company's name, apart from its legal form.
 *
 * @param legalForm the form's usual abbreviation, or empty
 */
public record CompanyName(List<String> words, String legalForm) {
    private static final Set<String> FILLERS = Set.of("the", "and", "et", "und", "co", "company", "cie");
    private static final Set<String> GROUP = Set.of("group", "groupe", "gruppe", "grupo");
    static final int LONGEST_FORM = 7;

    /** Some registers append a company's status to its name, such as "in liquidation". */
    private static final Pattern STATUS = Pattern.compile(
            "(?iu)(?<=\\S)[\\s,\"„“(-]+(?:v likvid[aá]cii?|v konkurze|w likwidacji|w upadłości|w restrukturyzacji|in liquidation)[\\s\"“”)]*$");

    public static CompanyName of(String name) {
        return of(wordsOf(name));
    }

    static List<String> wordsOf(String name) {
        return Words.of(STATUS.matcher(name).replaceFirst(""));
    }

    static CompanyName of(List<String> words) {
        int size = words.size();
        // A form at the start counts only when there is none at the end: SAS Institute Inc. is not "Institute".
        for (boolean atEnd : new boolean[] {true, false}) {
            for (int length = Math.min(LONGEST_FORM, size - 1); length > 0; length--) {
                List<String> form = Vocabulary.LEGAL_FORMS.meaningsOf(
                        String.join("", atEnd ? words.subList(size - length, size) : words.subList(0, length)));
                if (!form.isEmpty()) {
                    return new CompanyName(
                            atEnd ? words.subList(0, size - length) : words.subList(length, size), form.getFirst());
                }
            }
        }
        return new CompanyName(words, "");
    }

    /** The name as written, less its legal form, which the press leaves out. */
    public static String withoutLegalForm(String name) {
        List<String> words = of(name).words;
        List<String> parts = List.of(name.split(" "));
        return IntStream.range(0, parts.size())
                .boxed()
                .flatMap(cut -> Stream.of(parts.subList(0, parts.size() - cut), parts.subList(cut, parts.size())))
                .map(kept -> String.join(" ", kept))
                .filter(text -> Words.of(text).equals(words))
                .findFirst()
                .orElse(name);
    }

    /** The same words, and no conflict of legal form. */
    public boolean fits(CompanyName other) {
        return hasWordsOf(other) && agreesInForm(other);
    }

    /** The same words and the same legal form. */
    public boolean isExactly(CompanyName other) {
        return hasWordsOf(other) && legalForm.equals(other.legalForm);
    }

    /** Whether one name can be a short way to write the other: fewer words, abbreviations or initials. */
    public boolean resembles(CompanyName other) {
        return hasWordsOf(other) || shortens(other) || other.shortens(this);
    }

    /**
     * Whether {@code name} matches none of the known names. It may leave words out, but not add any. Names in different
     * scripts never conflict, since one is often a translation.
     */
    public static boolean conflicts(String name, List<String> knownNames) {
        CompanyName given = of(name);
        List<CompanyName> comparable = knownNames.stream()
                .map(CompanyName::of)
                .filter(known -> known.isLatin() == given.isLatin())
                .toList();
        return !comparable.isEmpty()
                && comparable.stream()
                        .noneMatch(known ->
                                given.hasWordsOf(known) || (given.agreesInForm(known) && given.shortens(known)));
    }

    /** The words without articles and conjunctions, unless nothing else is left. */
    public List<String> distinctive() {
        List<String> kept = words.stream().filter(word -> !isFiller(word)).toList();
        return kept.isEmpty() ? words : kept;
    }

    public static boolean isFiller(String word) {
        return FILLERS.contains(word);
    }

    private boolean hasWordsOf(CompanyName other) {
        return String.join("", distinctive()).equals(String.join("", other.distinctive()));
    }

    private boolean agreesInForm(CompanyName other) {
        return legalForm.isEmpty() || other.legalForm.isEmpty() || legalForm.equals(other.legalForm);
    }

    /**
     * Whether this name is a short form of {@code full}. Unlike screening, this allows no typos: Vital is not Vitol.
     */
    private boolean shortens(CompanyName full) {
        Name brief = Name.company(String.join(" ", words));
        Alignment aligned = Alignment.of(
                brief.parts(), Name.company(String.join(" ", full.words)).parts(), false, Spelling.VARIANT);
        String initials =
                full.distinctive().stream().map(word -> word.substring(0, 1)).collect(joining());
        return (!brief.isCut()
                        && !aligned.pairs().isEmpty()
                        && aligned.givenOnly().stream().map(Part::text).allMatch(GROUP::contains))
                || (initials.length() > 1 && String.join("", words).equals(initials));
    }

    private boolean isLatin() {
        return words.stream().anyMatch(word -> word.charAt(0) >= 'a' && word.charAt(0) <= 'z')
                || words.stream().allMatch(word -> Character.isDigit(word.charAt(0)));
    }
}

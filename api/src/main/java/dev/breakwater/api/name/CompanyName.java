package dev.breakwater.api.name;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A company's name, apart from its legal form.
 *
 * @param legalForm the form's usual abbreviation, or empty
 */
public record CompanyName(List<String> words, String legalForm) {
    private static final Set<String> FILLERS = Set.of("the", "and", "et", "und", "co", "company", "cie");
    private static final Set<String> GROUP = Set.of("group", "groupe", "gruppe", "groep", "grupo", "gruppo");
    /** Some registers write a company's state into its name. */
    private static final Pattern STATUS = Pattern.compile(
            "(?iu)(?<=\\S)[\\s,\"„“(-]+(?:v likvid[aá]cii?|v konkurze|w likwidacji|w upadłości|w restrukturyzacji|in liquidation)[\\s\"“”)]*$");

    private static final int LONGEST_FORM = 6;

    /** Each entry is an abbreviation and then its other spellings, as {@link Words#key} gives them. */
    private static final Map<String, String> FORMS = Stream.of(
                    "ltd limited",
                    "plc publiclimitedcompany",
                    "llp limitedliabilitypartnership",
                    "lp",
                    "cic",
                    "dac designatedactivitycompany",
                    "llc limitedliabilitycompany",
                    "inc incorporated",
                    "corp corporation",
                    "sa societeanonyme sociedadanonima spolkaakcyjna",
                    "sas sasu societeparactionssimplifiee",
                    "sarl eurl societearesponsabilitelimitee",
                    "sci",
                    "snc",
                    "sca",
                    "se",
                    "gmbh gesellschaftmitbeschrankterhaftung mbh",
                    "ag aktiengesellschaft",
                    "kg kommanditgesellschaft",
                    "gmbhcokg gmbhandcokg gmbhundcokg",
                    "kgaa",
                    "ohg",
                    "ug ughaftungsbeschrankt",
                    "bv beslotenvennootschap",
                    "nv naamlozevennootschap",
                    "bvba",
                    "sprl",
                    "srl",
                    "spa",
                    "sl",
                    "lda",
                    "ab aktiebolag",
                    "as",
                    "asa",
                    "aps",
                    "oy",
                    "oyj",
                    "ou",
                    "sro spolsro",
                    "spzoo spolkazograniczonaodpowiedzialnoscia",
                    "kft",
                    "zrt",
                    "doo",
                    "ooo")
            .map(entry -> List.of(entry.split(" ")))
            .flatMap(spellings -> spellings.stream().map(spelling -> Map.entry(spelling, spellings.getFirst())))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    public static CompanyName of(String name) {
        List<String> words = Words.of(STATUS.matcher(name).replaceFirst(""));
        int size = words.size();
        // A form at the start counts only when there is none at the end: SAS Institute Inc. is not "Institute".
        for (boolean atEnd : new boolean[] {true, false}) {
            for (int length = Math.min(LONGEST_FORM, size - 1); length > 0; length--) {
                String form = FORMS.get(
                        String.join("", atEnd ? words.subList(size - length, size) : words.subList(0, length)));
                if (form != null) {
                    return new CompanyName(atEnd ? words.subList(0, size - length) : words.subList(length, size), form);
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
        return String.join("", distinctive()).equals(String.join("", other.distinctive())) && agreesInForm(other);
    }

    /** The same words and the same legal form. */
    public boolean isExactly(CompanyName other) {
        return fits(other) && legalForm.equals(other.legalForm);
    }

    /** Whether one name can be a short way to write the other: fewer words, abbreviations or initials. */
    public boolean resembles(CompanyName other) {
        List<String> mine = distinctive();
        List<String> theirs = other.distinctive();
        return String.join("", mine).equals(String.join("", theirs))
                || shortens(mine, theirs)
                || shortens(theirs, mine);
    }

    /** Whether {@code name} is no way to write any of the known ones. It may leave words out, but add none. Names in different scripts cannot be told apart. */
    public static boolean conflicts(String name, List<String> knownNames) {
        CompanyName given = of(name);
        List<CompanyName> comparable = knownNames.stream()
                .map(CompanyName::of)
                .filter(known -> known.isLatin() == given.isLatin())
                .toList();
        return !comparable.isEmpty() && comparable.stream().noneMatch(given::canStandFor);
    }

    private boolean canStandFor(CompanyName known) {
        if (String.join("", distinctive()).equals(String.join("", known.distinctive()))) {
            return true;
        }
        List<String> mine =
                distinctive().stream().filter(word -> !GROUP.contains(word)).toList();
        // With as many words, either name may be the one that abbreviates.
        return agreesInForm(known)
                && (shortens(mine, known.distinctive())
                        || (mine.size() <= known.distinctive().size() && shortens(known.distinctive(), mine)));
    }

    private boolean agreesInForm(CompanyName other) {
        return legalForm.isEmpty() || other.legalForm.isEmpty() || legalForm.equals(other.legalForm);
    }

    /** The words without articles and conjunctions, unless nothing else is left. */
    public List<String> distinctive() {
        List<String> kept = words.stream().filter(word -> !isFiller(word)).toList();
        return kept.isEmpty() ? words : kept;
    }

    public static boolean isFiller(String word) {
        return FILLERS.contains(word);
    }

    private boolean isLatin() {
        return words.stream().anyMatch(word -> word.charAt(0) >= 'a' && word.charAt(0) <= 'z')
                || words.stream().allMatch(word -> Character.isDigit(word.charAt(0)));
    }

    private static boolean shortens(List<String> brief, List<String> full) {
        String initials = full.stream().map(word -> word.substring(0, 1)).collect(joining());
        return !brief.isEmpty()
                && ((full.size() > 1 && String.join("", brief).equals(initials))
                        || brief.stream().allMatch(word -> full.stream().anyMatch(whole -> abbreviates(word, whole))));
    }

    /** GRP abbreviates GROUP: the same first letter, and the rest in order. Numbers are never abbreviated. */
    private static boolean abbreviates(String word, String whole) {
        if (word.length() < 3 || word.charAt(0) != whole.charAt(0) || Character.isDigit(word.charAt(0))) {
            return word.equals(whole);
        }
        int matched = 0;
        for (int i = 0; i < whole.length() && matched < word.length(); i++) {
            matched += whole.charAt(i) == word.charAt(matched) ? 1 : 0;
        }
        return matched == word.length();
    }
}

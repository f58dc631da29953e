package dev.breakwater.api.name;

import dev.breakwater.api.name.Part.Script;
import dev.breakwater.api.name.Part.Weight;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a company's name. */
final class CompanyReader {
    private static final Set<String> JOINERS = Vocabulary.setOf("""
            of for in the and et und y i de du la le des del der di al el co company cie mv mt no nr com""");

    /** Words of a legal form, which are ignored even in the middle of a name. */
    private static final Set<String> LEGAL_FORM_WORDS = Vocabulary.setOf("""
            ltd limited liability llc llp plc inc incorporated corp corporation gmbh jsc ojsc cjsc pjsc ooo oao zao pao pte pty pvt""");

    /** Words that many companies share. Each stands for its whole line in {@link Vocabulary#COMPANY_WORDS}. */
    private static final Set<String> COMMON =
            Vocabulary.setOf("group holding international global europe services trading enterprises industries bank");

    /** A remark in brackets, or a second name after a slash. */
    private static final Pattern REMARK = Pattern.compile("\\([^()]*\\)|(?<=\\p{L}{2}) ?/ ?\\p{L}{3}.*");

    private static final int LONG_FORM = 12;
    private static final List<String> LONG_FORMS = Vocabulary.LEGAL_FORMS
            .words()
            .filter(form -> form.length() >= LONG_FORM)
            .sorted(Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()))
            .toList();

    private CompanyReader() {}

    static Name read(String text) {
        String latin = Romanizer.of(text);
        Script script = Romanizer.scriptOf(text);
        List<String> own = CompanyName.wordsOf(latin);
        CompanyName name = withoutLongForm(own).orElseGet(() -> CompanyName.of(own));
        String form = name.legalForm();
        // "JSC Tactical Corporation" has two forms.
        CompanyName bare = form.isEmpty() ? name : CompanyName.of(name.words());
        List<String> all = Words.of(latin);
        Set<String> remarks = REMARK.matcher(latin)
                .results()
                .flatMap(remark -> Words.of(remark.group()).stream())
                .collect(Collectors.toSet());
        List<String> words = Numbers.inDigits(withInitialsJoined(bare.words()));
        List<String> written = withInitialsJoined(all);
        List<Part> parts = parts(words, remarks, script, true);
        return Name.of(false, parts, all, form, written.equals(words) ? parts : parts(written, remarks, script, false));
    }

    /**
     * Removes a spelled-out legal form, such as "limited liability company", from anywhere in the name. It may have one
     * typo.
     */
    private static Optional<CompanyName> withoutLongForm(List<String> words) {
        for (int length = Math.min(CompanyName.LONGEST_FORM, words.size() - 1); length > 0; length--) {
            for (int from = 0; from + length <= words.size(); from++) {
                String run = String.join("", words.subList(from, from + length));
                for (String form : run.length() < LONG_FORM ? List.<String>of() : LONG_FORMS) {
                    if (Edits.within(run, form, 1)) {
                        List<String> rest = new ArrayList<>(words);
                        rest.subList(from, from + length).clear();
                        return Optional.of(new CompanyName(
                                rest, Vocabulary.LEGAL_FORMS.meaningsOf(form).getFirst()));
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static List<Part> parts(List<String> words, Set<String> remarks, Script script, boolean dropsForms) {
        List<Weight> weights = words.stream()
                .map(word -> dropsForms && LEGAL_FORM_WORDS.contains(word) ? Weight.NONE : weigh(word, remarks))
                .toList();
        // If no word is distinctive, as in "Global Trading", the best that the name has count as distinctive.
        Weight best = weights.stream().min(Comparator.naturalOrder()).orElse(Weight.NONE);
        return IntStream.range(0, words.size())
                .mapToObj(i -> Part.of(
                        words.get(i),
                        meaningsOf(words.get(i)),
                        weights.get(i) == best ? Weight.DISTINCTIVE : weights.get(i),
                        script))
                .toList();
    }

    private static Weight weigh(String word, Set<String> remarks) {
        if (JOINERS.contains(word)) {
            return Weight.NONE;
        } else if (!Collections.disjoint(COMMON, meaningsOf(word))) {
            return Weight.LIGHT;
        }
        return remarks.contains(word) || Vocabulary.PLACES.has(word) ? Weight.ASIDE : Weight.DISTINCTIVE;
    }

    private static List<String> meaningsOf(String word) {
        return (Vocabulary.PLACES.has(word) ? Vocabulary.PLACES : Vocabulary.COMPANY_WORDS).meaningsOf(word);
    }

    /** "V.K.R." and "V&K" are one word each. */
    private static List<String> withInitialsJoined(List<String> written) {
        List<String> words = IntStream.range(0, written.size())
                .filter(i -> !written.get(i).equals("and")
                        || i == 0
                        || i == written.size() - 1
                        || written.get(i - 1).length() + written.get(i + 1).length() > 3)
                .mapToObj(written::get)
                .toList();
        List<String> joined = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            boolean continues = i > 0 && isInitial(words.get(i - 1)) && isInitial(words.get(i));
            joined.add(continues ? joined.removeLast() + words.get(i) : words.get(i));
        }
        return joined;
    }

    private static boolean isInitial(String word) {
        return word.length() == 1 && Character.isLetter(word.charAt(0));
    }
}

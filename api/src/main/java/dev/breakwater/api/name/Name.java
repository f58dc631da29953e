package dev.breakwater.api.name;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A name, prepared for comparison.
 *
 * @param whole the full name as one word, including any legal form
 * @param legalForm the form's usual abbreviation, or empty
 * @param asWritten the words with legal forms and numbers left as written, for when the other name mistypes them
 * @param isCut whether it has more words than {@code parts} holds
 */
public record Name(
        boolean isPerson, List<Part> parts, Part whole, String legalForm, List<Part> asWritten, boolean isCut) {
    /** Longer names are prose, and comparing them costs the square of their length. */
    private static final int MOST_PARTS = 24;

    public static Name person(String text) {
        return PersonReader.read(text);
    }

    public static Name company(String text) {
        return CompanyReader.read(text);
    }

    static Name of(boolean isPerson, List<Part> parts, List<String> written, String legalForm, List<Part> asWritten) {
        List<Part> kept = parts.stream().limit(MOST_PARTS).toList();
        Part.Script script =
                parts.isEmpty() ? Part.Script.ALPHABET : parts.getFirst().script();
        return new Name(
                isPerson,
                kept,
                Part.of(String.join("", written), List.of(), Part.Weight.DISTINCTIVE, script),
                legalForm,
                asWritten.equals(parts)
                        ? kept
                        : asWritten.stream().limit(MOST_PARTS).toList(),
                parts.size() > MOST_PARTS);
    }

    /** The same name with its words interned by {@code shared}, which saves memory in a large list. */
    public Name sharing(UnaryOperator<Part> shared) {
        List<Part> words = parts.stream().map(shared).toList();
        return new Name(
                isPerson,
                words,
                whole,
                legalForm,
                asWritten.equals(parts) ? words : asWritten.stream().map(shared).toList(),
                isCut);
    }

    /** Why this name cannot be fully screened, so that finding no match does not clear it. Empty if it can be. */
    public Optional<String> shortfall() {
        if (parts.isEmpty()) {
            return Optional.of("a name has no letters that can be compared");
        } else if (isCut) {
            return Optional.of("a name has more than " + MOST_PARTS + " words");
        }
        return Romanizer.hasOtherScript(whole.text())
                ? Optional.of("a name is in a script that cannot be written in Latin letters")
                : Optional.empty();
    }

    public int distinctiveParts() {
        return count(parts, Part.Weight.DISTINCTIVE);
    }

    static int count(List<Part> parts, Part.Weight weight) {
        int count = 0;
        for (Part part : parts) {
            count += part.weight() == weight ? 1 : 0;
        }
        return count;
    }
}

package dev.breakwater.api.fact;

import dev.breakwater.api.name.Words;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A person's name of which a register shows only the initials and the lengths, as in {@code J** K*******}.
 *
 * @param birthDecade the third digit of the year of birth, where the register shows it
 */
public record MaskedName(
        String givenName, String surname, @Nullable Character birthDecade) {

    /** Whether this can be the mask of that person's name. "J** K*******" fits Jan Kowalski, but not Joanna Kaminska. */
    public boolean fits(Party person) {
        List<String> words = List.of(person.name().split(" ", -1));
        String born = person.birthDate();
        return person.kind() == Party.Kind.PERSON
                && (birthDecade == null || born == null || born.charAt(2) == birthDecade)
                && hides(givenName, words.getFirst())
                && words.stream()
                        .skip(1)
                        // A register can show a double surname whole, or its first half alone.
                        .flatMap(word -> Stream.of(word, word.replaceFirst("-.*", "")))
                        .anyMatch(word -> hides(surname, word));
    }

    private static boolean hides(String mask, String word) {
        return !mask.isEmpty()
                && mask.length() == word.length()
                && Words.key(mask.substring(0, 1)).equals(Words.key(word.substring(0, 1)));
    }
}

package dev.breakwater.api.name;

import java.util.List;

/**
 * One word of a name, in Latin letters.
 *
 * @param sound the word with the spellings of one sound made alike, so that Sergey and Sergej are equal
 * @param consonants the sound's consonants, with similar ones merged
 * @param lacksVowels whether it comes from a script that leaves vowels out
 */
public record Part(String text, String sound, String consonants, Weight weight, boolean lacksVowels) {

    /** How much a word says about whom a name means. */
    public enum Weight {
        DISTINCTIVE,
        /** An initial, or a word that many companies share. */
        LIGHT,
        /** An article, a particle or a title. */
        NONE
    }

    /** Longer spellings come first. X stands for the sounds of sh and ch. */
    private static final String[][] SPELLINGS = {
        {"shch", "X"},
        {"tsch", "X"},
        {"dzh", "i"},
        {"sch", "X"},
        {"tch", "X"},
        {"sh", "X"},
        {"ch", "X"},
        {"cz", "X"},
        {"sz", "X"},
        {"hs", "X"},
        {"kh", "h"},
        {"gh", "g"},
        {"ph", "f"},
        {"th", "t"},
        {"dh", "d"},
        {"dj", "i"},
        {"zh", "s"},
        {"ck", "k"},
        {"ts", "s"},
        {"tz", "s"},
        {"ce", "se"},
        {"ci", "si"},
        {"ou", "u"},
        {"oo", "u"},
        {"ee", "i"},
        {"eo", "o"},
        {"c", "k"},
        {"q", "k"},
        {"x", "ks"},
        {"z", "s"},
        {"w", "v"},
        {"y", "i"},
        {"j", "i"}
    };

    public static Part of(String text, Weight weight, boolean lacksVowels) {
        StringBuilder sound = new StringBuilder();
        for (int at = 0; at < text.length(); ) {
            String[] spelling = spellingAt(text, at);
            for (int i = 0; i < spelling[1].length(); i++) {
                char letter = spelling[1].charAt(i);
                if (sound.isEmpty() || sound.charAt(sound.length() - 1) != letter || Character.isDigit(letter)) {
                    sound.append(letter);
                }
            }
            at += spelling[0].length();
        }
        if (sound.length() > 2 && sound.charAt(sound.length() - 1) == 'h') {
            sound.setLength(sound.length() - 1);
        }
        // Ivanov is also written Ivanoff.
        if (text.endsWith("off") || text.endsWith("eff")) {
            sound.setCharAt(sound.length() - 1, 'v');
        }
        String said = sound.toString();
        return new Part(text, said.equals(text) ? text : said, consonantsOf(said), weight, lacksVowels);
    }

    /** Neighbouring words, written as one. */
    public static Part joined(List<Part> parts) {
        StringBuilder text = new StringBuilder();
        parts.forEach(part -> text.append(part.text));
        return of(text.toString(), Weight.DISTINCTIVE, parts.getFirst().lacksVowels);
    }

    boolean hasDigit() {
        return Character.isDigit(text.charAt(0)) || Character.isDigit(text.charAt(text.length() - 1));
    }

    static boolean isVowel(char letter) {
        return letter == 'a' || letter == 'e' || letter == 'i' || letter == 'o' || letter == 'u';
    }

    /** The same for two consonants that transliterations confuse. */
    static char family(char letter) {
        return switch (letter) {
            case 'X' -> 's';
            case 'g' -> 'k';
            case 'p' -> 'b';
            case 'd' -> 't';
            case 'f' -> 'v';
            default -> letter;
        };
    }

    private static String[] spellingAt(String text, int at) {
        for (String[] spelling : SPELLINGS) {
            if (spelling[0].charAt(0) == text.charAt(at) && text.startsWith(spelling[0], at)) {
                return spelling;
            }
        }
        String letter = text.substring(at, at + 1);
        return new String[] {letter, letter};
    }

    /** V is left out with the vowels, since W and U share a letter in several scripts. */
    private static String consonantsOf(String sound) {
        StringBuilder consonants = new StringBuilder();
        for (int i = 0; i < sound.length(); i++) {
            char letter = sound.charAt(i);
            if (!isVowel(letter)
                    && letter != 'v'
                    && (consonants.isEmpty() || consonants.charAt(consonants.length() - 1) != family(letter))) {
                consonants.append(family(letter));
            }
        }
        return consonants.toString();
    }
}

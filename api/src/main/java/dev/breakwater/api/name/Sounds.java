package dev.breakwater.api.name;

import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives a word its phonetic form, in which different languages' spellings of one sound are equal. */
final class Sounds {
    /** X stands for the sounds of sh and ch. */
    private static final Rules EUROPEAN = new Rules("""
            schtsch=X chtch=X shch=X szcz=X tsch=X dsch=i dzh=i sch=X tch=X sh=X ch=X cz=X sz=X kh=h gh=g ph=f th=t dh=d dj=i
            zh=s ck=k ts=s tz=s ce=se ci=si cy=si ou=u oo=u ee=i eo=o c=k q=k x=ks z=s w=v y=i j=i""");

    /** Pinyin against Wade-Giles, and the Revised Romanization of Korean against McCune-Reischauer and passports. */
    private static final Rules EAST_ASIAN = new Rules("""
            eong=oN oung=oN ung=oN ong=oN ng=N eon=on eun=on oon=on un=on eok=ok eog=ok uk=ok ug=ok eol=ol ul=ol
            ien=ian yen=ian ueh=ue ieh=ie uei=ui uo=o ih=i eo=o eu=u oo=u ee=i
            hs=s sh=s zh=J ch=J ts=J tz=J x=s q=J j=J z=J c=J b=p d=t g=k r=l w=u y=i""");

    private static final Pattern SERVANT_OF = Pattern.compile("^abd[aeiou]{0,2}l?(?=[a-z]{4})");
    private static final Pattern OF_THE_FAITH = Pattern.compile("(?<=[a-z]{3})[aeiou]{1,2}[ld]d(?:ine?|een)$");

    /** A table of spellings, of which the first that fits is used. A sound that is written twice counts once. */
    private static final class Rules {
        private record Rule(String spelling, String sound) {}

        private final Rule[][] byFirstLetter = new Rule[128][0];

        Rules(String table) {
            Arrays.stream(table.split("\\s+"))
                    .map(rule -> new Rule(rule.substring(0, rule.indexOf('=')), rule.substring(rule.indexOf('=') + 1)))
                    .collect(Collectors.groupingBy(rule -> rule.spelling.charAt(0)))
                    .forEach((letter, rules) -> byFirstLetter[letter] = rules.toArray(Rule[]::new));
        }

        StringBuilder apply(String text) {
            var sound = new StringBuilder(text.length());
            for (int at = 0; at < text.length(); ) {
                Rule rule = ruleAt(text, at);
                if (rule == null) {
                    append(sound, text.charAt(at++));
                } else {
                    for (int i = 0; i < rule.sound.length(); i++) {
                        append(sound, rule.sound.charAt(i));
                    }
                    at += rule.spelling.length();
                }
            }
            return sound;
        }

        private @Nullable Rule ruleAt(String text, int at) {
            if (text.charAt(at) < byFirstLetter.length) {
                for (Rule rule : byFirstLetter[text.charAt(at)]) {
                    if (text.startsWith(rule.spelling, at)) {
                        return rule;
                    }
                }
            }
            return null;
        }

        private static void append(StringBuilder sound, char letter) {
            if (sound.isEmpty() || sound.charAt(sound.length() - 1) != letter || Character.isDigit(letter)) {
                sound.append(letter);
            }
        }
    }

    private Sounds() {}

    /** Equal for Sergey and Sergej. */
    static String of(String word) {
        StringBuilder sound = EUROPEAN.apply(withPlainArticle(word));
        if (sound.length() > 2 && sound.charAt(sound.length() - 1) == 'h') {
            sound.setLength(sound.length() - 1);
        }
        // Ivanov is also written Ivanoff.
        if (word.endsWith("off") || word.endsWith("eff")) {
            sound.setCharAt(sound.length() - 1, 'v');
        }
        return word.contentEquals(sound) ? word : sound.toString();
    }

    /** The Arabic article takes on the next sound, so Abd al-Rahman is Abdurrahman, and Nur al-Din is Noureddine. */
    private static String withPlainArticle(String word) {
        String plain = word.startsWith("abd") ? SERVANT_OF.matcher(word).replaceFirst("abdul") : word;
        return plain.contains("din") || plain.endsWith("deen")
                ? OF_THE_FAITH.matcher(plain).replaceFirst("udin")
                : plain;
    }

    /** Equal for Zhang and Chang. */
    static int eastAsianHash(String word) {
        return EAST_ASIAN.apply(word).toString().hashCode();
    }

    /** V is left out with the vowels, since W and U share a letter in several scripts. */
    static String consonantsOf(String sound) {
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

    /**
     * One bit for each group of similar consonants in a sound. H and V are left out, since spellings often drop them.
     */
    static int families(String sound) {
        int bits = 0;
        for (int i = 0; i < sound.length(); i++) {
            char letter = family(sound.charAt(i));
            bits |= isVowel(letter) || letter == 'h' || letter == 'v' ? 0 : 1 << letter;
        }
        return bits;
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
}

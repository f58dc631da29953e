package dev.breakwater.api.name;

import dev.breakwater.api.name.Part.Script;
import dev.breakwater.api.name.Part.Weight;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads a person's name. */
final class PersonReader {
    private static final Set<String> PARTICLES = Vocabulary.setOf("""
            al el ul ur ud us ush as ash ad ar az an at bin ben ibn bint binti binte ould wuld oglu ogly ogli kizi kyzy qizi uulu
            de del della degli dei di da do dos das du des la las le los van von vom zu der den ter y""");
    private static final Set<String> FORMS_OF_ADDRESS = Vocabulary.setOf("""
            mr mrs ms miss mx dr prof herr frau mme mlle monsieur madame senor senora sra jr sr jnr snr ii iii esq phd""");

    /** Some titles are surnames too, such as Bishop, so they are dropped only if two other distinctive words remain. */
    private static final Set<String> TITLES = Vocabulary.setOf("""
            sir dame lord lady baron baroness count countess prince princess doctor professor ing dipl mag judr mudr
            president prasident presidente prime minister senator governor ambassador chancellor deputy judge
            honourable honorable hon excellency highness his her the rt rev reverend father bishop rabbi imam junior senior
            general gen colonel col major maj captain capt lieutenant lt brigadier brig admiral marshal commander sergeant
            sheikh sheik shaikh shaykh haji hajji hajj alhaji mullah maulavi mawlawi maulana mufti qari ayatollah hojatoleslam
            datuk dato tun shri smt""");

    /** The shape of a Chinese, Korean or Vietnamese syllable. */
    private static final Pattern SYLLABLE =
            Pattern.compile("(?:[zcskpt]h|ts|tz|hs|ng|[b-df-hj-np-tv-z])?[yw]?[aeiou]{1,3}(?:ng|[nmklphg])?");

    private static final Pattern INNER_CAPITAL = Pattern.compile("(?<=\\p{Ll}{3})(?=\\p{Lu}\\p{Ll})");
    private static final String DIGITS = "013457";
    private static final String LETTERS_LIKE_DIGITS = "oieast";

    private PersonReader() {}

    static Name read(String text) {
        String latin = Romanizer.of(text);
        // In a name that has lost its spaces, the capitals still show the words.
        List<String> words =
                Words.of(
                                latin.contains(" ")
                                        ? latin
                                        : INNER_CAPITAL.matcher(latin).replaceAll(" "))
                        .stream()
                        .map(PersonReader::withoutDigits)
                        .toList();
        Script written = Romanizer.scriptOf(text);
        Script script = written == Script.ALPHABET && looksEastAsian(words) ? Script.ROMANISED_SYLLABLES : written;
        boolean dropsTitles = words.stream()
                        .filter(word -> weigh(word, script, true) == Weight.DISTINCTIVE)
                        .count()
                >= 2;
        boolean hasOwnWord = words.stream().anyMatch(word -> weigh(word, script, dropsTitles) == Weight.DISTINCTIVE);
        List<Part> parts = new ArrayList<>();
        for (String word : words) {
            // At the start, Ben is more often Benjamin than "son of".
            boolean isOwn = !hasOwnWord || (parts.isEmpty() && word.equals("ben"));
            parts.add(Part.of(
                    word,
                    Vocabulary.GIVEN_NAMES.meaningsOf(word),
                    isOwn ? Weight.DISTINCTIVE : weigh(word, script, dropsTitles),
                    script));
        }
        return Name.of(true, parts, words, "", parts);
    }

    private static Weight weigh(String word, Script script, boolean dropsTitles) {
        if (script == Script.SYLLABLES) {
            return Weight.DISTINCTIVE;
        } else if (word.length() == 1) {
            return Weight.LIGHT;
        }
        // In Wang Bin and Le Van An, no word is a particle.
        boolean isDropped = FORMS_OF_ADDRESS.contains(word)
                || (!script.isEastAsian() && (PARTICLES.contains(word) || (dropsTitles && TITLES.contains(word))));
        return isDropped ? Weight.NONE : Weight.DISTINCTIVE;
    }

    private static boolean looksEastAsian(List<String> words) {
        return words.size() >= 2
                && words.size() <= 4
                && words.stream()
                        .allMatch(word -> FORMS_OF_ADDRESS.contains(word)
                                || (!word.equals("al")
                                        && !word.equals("el")
                                        && SYLLABLE.matcher(word).matches()));
    }

    /** Reads a digit inside a word as the letter that it resembles: "1van" becomes "ivan". */
    private static String withoutDigits(String word) {
        char[] letters = word.toCharArray();
        int digits = 0;
        for (int i = 0; i < letters.length; i++) {
            int digit = DIGITS.indexOf(letters[i]);
            if (digit >= 0) {
                letters[i] = LETTERS_LIKE_DIGITS.charAt(digit);
                digits++;
            }
        }
        return digits > 0 && digits * 2 <= letters.length ? new String(letters) : word;
    }
}

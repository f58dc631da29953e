package dev.breakwater.api.name;

import com.ibm.icu.text.SpoofChecker;
import com.ibm.icu.text.Transliterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a name in Latin letters. ICU's rules are slow to load, so they are loaded only when a name needs them. */
final class Romanizer {
    private static final char LAST_PLAIN_LATIN = 'ſ';
    private static final Pattern OTHER_SCRIPT = Pattern.compile("[\\p{L}&&[^\\p{IsLatin}\\p{IsCommon}]]");
    private static final Pattern MIXED_WORD = Pattern.compile(
            "\\p{L}*(?:\\p{IsLatin}[\\p{IsCyrillic}\\p{IsGreek}]|[\\p{IsCyrillic}\\p{IsGreek}]\\p{IsLatin})\\p{L}*");
    private static final Pattern SYLLABLE = Pattern.compile("[\\p{IsHangul}\\p{IsHan}]");

    private static final Pattern CYRILLIC = Pattern.compile("\\p{IsCyrillic}");
    private static final Pattern GREEK = Pattern.compile("\\p{IsGreek}");
    private static final Pattern ABJAD = Pattern.compile("[\\p{IsArabic}\\p{IsHebrew}]");
    private static final Pattern SPELLED = Pattern.compile("[\\p{IsLatin}\\p{IsHiragana}\\p{IsKatakana}]");

    /** Arabic joins its article to the word, and Latin spellings set it apart or leave it out. */
    private static final Pattern ARTICLE = Pattern.compile("(?<!\\p{L})ال(?=\\p{L}{3})");

    /** No Arabic word starts with two consonants. Without the vowel, the Z and H of Zahra would be read as one sound. */
    private static final Pattern UNWRITTEN_VOWEL = Pattern.compile("(?<!\\p{L})[زدتكکسصط](?=[هح])");

    /** Apostrophes and soft signs stand inside words, and are often left out. */
    private static final Pattern SILENT = Pattern.compile("['’‘`´ʹʺʻʼʾʿ·]");

    private static final class Icu {
        // ICU's general rule for Cyrillic uses accents where lists and passports write sh, ch and ya.
        static final Transliterator CYRILLIC = Transliterator.getInstance("Russian-Latin/BGN");
        // ICU's general rule for Greek is for the ancient language.
        static final Transliterator GREEK = Transliterator.getInstance("Greek-Latin/UNGEGN");
        static final Transliterator ANY = Transliterator.getInstance("Any-Latin");
        static final SpoofChecker LOOK_ALIKES = new SpoofChecker.Builder().build();
    }

    private Romanizer() {}

    static String of(String name) {
        // Some lists write Greek with the micro sign.
        String text = name.replace('\u00b5', 'μ');
        if (hasOtherScript(text)) {
            text = MIXED_WORD.matcher(text).replaceAll(word -> withoutLookAlikes(word.group()));
            // ICU writes T and Y for two endings that are said as A.
            text = ARTICLE.matcher(text).replaceAll("ال ").replace('ة', 'ه').replace('ى', 'ا');
            text = UNWRITTEN_VOWEL.matcher(text).replaceAll("$0ا");
            text = CYRILLIC.matcher(text).find() ? Icu.CYRILLIC.transliterate(text) : text;
            text = GREEK.matcher(text).find() ? Icu.GREEK.transliterate(text) : text;
            text = OTHER_SCRIPT.matcher(text).find()
                    ? Icu.ANY.transliterate(SYLLABLE.matcher(text).replaceAll(" $0 "))
                    : text;
        }
        return SILENT.matcher(text).replaceAll("");
    }

    static boolean hasOtherScript(String text) {
        // A quick scan spares plain Latin names the regular expression.
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > LAST_PLAIN_LATIN) {
                return OTHER_SCRIPT.matcher(text).find();
            }
        }
        return false;
    }

    static Part.Script scriptOf(String name) {
        if (!hasOtherScript(name)) {
            return Part.Script.ALPHABET;
        }
        return ABJAD.matcher(name).find()
                ? Part.Script.ABJAD
                : SYLLABLE.matcher(name).find() && !SPELLED.matcher(name).find()
                        ? Part.Script.SYLLABLES
                        : Part.Script.ALPHABET;
    }

    /** A Cyrillic letter inside a Latin word stands for the Latin one that it looks like. */
    private static String withoutLookAlikes(String word) {
        return OTHER_SCRIPT.matcher(word).results().count() * 2 > word.length()
                ? word
                : OTHER_SCRIPT
                        .matcher(word)
                        .replaceAll(letter -> Matcher.quoteReplacement(Icu.LOOK_ALIKES.getSkeleton(letter.group())));
    }
}

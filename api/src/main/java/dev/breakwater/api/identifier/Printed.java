package dev.breakwater.api.identifier;

import dev.breakwater.api.identifier.LabelReader.Reading;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A number as an invoice or a register prints it, taken apart.
 *
 * @param number capitals and digits, with any country prefix
 */
record Printed(Label label, String number) {
    private static final Pattern BARE = Pattern.compile("([A-Z]{0,2})\\d++");
    private static final Pattern NUMBER_SIGN = Pattern.compile("[Nn]\\.? ?[°º]|№|(?<=No|Nr|Id)(?=\\d)");
    private static final Pattern PARTS = Pattern.compile("(?s)(\\D*+)(.*\\d)(\\D*+)");
    private static final Pattern DECIMALS = Pattern.compile("(\\d{5,})[.,]00?");

    /** NO or NR in capitals, where no word for "number" is called for: at the start, or after such a word. */
    private static final Pattern SPARE_NUMBER_WORD =
            Pattern.compile("(?:^|(?i:no|nr|number|nummer|rea)\\W)\\W*+(N[OR])[^\\w.]++$");

    /** As in Luxembourg's "B n° 12345", where the letter belongs to the number. */
    private static final Pattern NUMBER_WORD_AFTER_A_LETTER =
            Pattern.compile("(?<=(?:^|\\s)[A-J]\\s)\\s*+(?:number|N[or]|n[or])\\W*+$");

    private static final Pattern BRITISH_SERIAL = Pattern.compile("00\\d{4}");
    private static final Pattern NINE_DIGITS = Pattern.compile("\\d{9}");

    /** @param country the company's, if it is known */
    static Printed read(String text, @Nullable Country country) {
        Matcher bare = BARE.matcher(text);
        if (bare.matches() && LabelWords.find(bare.group(1).toLowerCase(Locale.ROOT), country) == null) {
            return new Printed(Label.NONE, text);
        }
        String spelt = NUMBER_SIGN.matcher(text).replaceAll(" number ");
        Matcher parts = PARTS.matcher(Normalizer.normalize(spelt, Normalizer.Form.NFKC));
        if (!parts.matches()) {
            return new Printed(Label.NONE, Typed.compact(text));
        }
        String digits = parts.group(2);
        Reading before = LabelReader.before(
                withPrefixJoined(
                        NUMBER_WORD_AFTER_A_LETTER.matcher(parts.group(1)).replaceFirst(""), digits),
                country);
        Reading after = country == null || VatFormat.isKnownFor(country)
                ? LabelReader.after(parts.group(3), country)
                : new Reading(Label.NONE, parts.group(3));
        // A spreadsheet puts ".0" after what it takes for a plain number.
        Matcher decimals = DECIMALS.matcher(digits);
        boolean isDecimal = decimals.matches()
                && Typed.compact(before.rest() + after.rest()).isEmpty();
        return new Printed(
                after.label().and(before.label()),
                Typed.compact(isDecimal ? decimals.group(1) : before.rest() + digits + after.rest()));
    }

    /** The first two characters, which may be a country's prefix. */
    String start() {
        return number.substring(0, Math.min(2, number.length()));
    }

    String afterStart() {
        return number.substring(start().length());
    }

    /** NO is also Norway's prefix and the province of Novara, and NO and NR start Northern Irish numbers. Joined to the digits, they are kept. */
    private static String withPrefixJoined(String before, String digits) {
        Matcher word = SPARE_NUMBER_WORD.matcher(before);
        if (!word.find()) {
            return before;
        }
        String number = Typed.compact(digits);
        boolean isNorwegian =
                word.group(1).equals("NO") && NINE_DIGITS.matcher(number).matches() && CheckDigits.norwegian(number);
        boolean isNovara = before.contains("REA");
        return isNorwegian || isNovara || BRITISH_SERIAL.matcher(number).matches()
                ? before.substring(0, word.end(1))
                : before;
    }
}

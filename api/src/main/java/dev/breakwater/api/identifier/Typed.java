package dev.breakwater.api.identifier;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Removes what typing, pasting and spreadsheets add to an identifier. */
final class Typed {
    private static final Pattern DECORATION = Pattern.compile("[\\s\\p{Z}\\p{Cf}\\p{Pd}.,:#°'’/]");

    // "NO" before a number that ends in MVA is Norway's prefix.
    private static final Pattern LABELS = Pattern.compile(
            "(?iu)^(?:(?:no(?!.*MVA$)|n(?=°)|nr|number|nummer|num[eé]ro|id|idnr|company|reg|registration|registered|crn|siren|siret|kvk|cvr|org"
                    + "|vat|tva|intracommunautaire|btw|ust|uid|(?:p|partita)?[. ]*iva|nip|nif|cif|di[cč])[\\s.:#°-]+)+");
    private static final Pattern DECIMALS = Pattern.compile("^(\\d{5,})[.,]00?$");

    private Typed() {}

    /** Also drops words such as "VAT No." or "KvK-nummer" before a number, and the ".0" that a spreadsheet puts after one. */
    static String number(String text) {
        if (isClean(text)) {
            return text;
        }
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
        return compact(DECIMALS.matcher(LABELS.matcher(plain).replaceFirst("")).replaceFirst("$1"));
    }

    static String compact(String text) {
        return isClean(text)
                ? text
                : DECORATION
                        .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                        .replaceAll("")
                        .toUpperCase(Locale.ROOT);
    }

    static String withZeros(String digits, int length) {
        return "0".repeat(Math.max(0, length - digits.length())) + digits;
    }

    /** Most identifiers come from a source or the store, as capitals and digits alone. */
    private static boolean isClean(String text) {
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if ((next < '0' || next > '9') && (next < 'A' || next > 'Z')) {
                return false;
            }
        }
        return true;
    }
}

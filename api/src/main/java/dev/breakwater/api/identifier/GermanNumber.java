package dev.breakwater.api.identifier;

import dev.breakwater.api.name.Words;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a German register entry, whose court may stand before or after the number. */
final class GermanNumber {
    private static final Pattern ENTRY = Pattern.compile(
            "(?<before>[^\\d]*?)\\b(?<register>(?i:HR ?[AB]|GnR|GsR|PR|VR))[ .:-]*(?:Nr\\.? ?)?0*(?<digits>[1-9](?:[ .]?\\d){0,5})"
                    + "(?: ?(?<suffix>(?i:(?!AG|DE)[A-Z]{1,2}|BHV))\\b)?(?<after>[^\\d]*)",
            Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern AROUND_COURT = Pattern.compile(
            "(?i)\\b(?:Amtsgerichte?s?|Registergerichte?s?|AG|DE|(?:Handels)?register(?:nummer|eintrag)?|eingetragen"
                    + "|(?:(?:Commercial|Trade) Register|(?:Local|District) Court)(?: of)?|beim|des|unter|im(?= Handelsreg))\\b"
                    + "|-?\\b(?:Reg|Nr|No|Nummer)\\b\\.?|[,;:]|^[ (]+");
    private static final Pattern COURT = Pattern.compile("\\p{L}[\\p{L} .()/-]{1,50}");

    private static final Map<String, String> OTHER_CITY_NAMES =
            Map.of("cologne", "koln", "brunswick", "braunschweig", "charlottenburg", "berlin");

    private GermanNumber() {}

    static RegistrationNumber parse(Country germany, String text) {
        Matcher entry =
                ENTRY.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC).strip());
        if (!entry.matches()) {
            throw unreadable();
        }
        String court = AROUND_COURT
                .matcher(entry.group("before") + " " + entry.group("after"))
                .replaceAll(" ")
                .strip();
        if (!court.contains("(")) {
            court = court.replace(")", "");
        }
        if (!court.isEmpty() && !COURT.matcher(court).matches()) {
            throw unreadable();
        }
        String value =
                Typed.compact(entry.group("register")).replace("GNR", "GnR").replace("GSR", "GsR")
                        + " " + Typed.compact(entry.group("digits"))
                        + (entry.group("suffix") == null ? "" : " " + Typed.compact(entry.group("suffix")));
        return new RegistrationNumber(germany, value, court.isEmpty() ? null : court);
    }

    /** "München", "Muenchen" and "Munich" are one court, as are "Berlin" and "Charlottenburg". */
    static boolean mayBeOneCourt(String one, String other) {
        return !Collections.disjoint(beginnings(one), beginnings(other));
    }

    private static List<String> beginnings(String court) {
        return Words.of(court).stream()
                .map(word -> OTHER_CITY_NAMES.getOrDefault(word, word).replaceAll("([aou])e", "$1"))
                .filter(word -> word.length() >= 3 && !word.equals("bad"))
                .map(word -> word.substring(0, 3))
                .toList();
    }

    private static InvalidInput unreadable() {
        return new InvalidInput(
                "registrationNumber", "A German number names its register and its court, such as HRB 12345 Hamburg.");
    }
}

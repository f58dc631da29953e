package dev.breakwater.clients.northdata;

import dev.breakwater.api.identifier.RegistrationNumber;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Converts register numbers to and from North Data's form, which in most countries starts with the register's label.
 */
final class RegisterIds {
    private static final Map<String, String> LABELS = Map.ofEntries(
            Map.entry("BE", "KBO "),
            Map.entry("CY", "MCIT "),
            Map.entry("CZ", "ICO "),
            Map.entry("DK", "CVR "),
            Map.entry("ES", "NIF "),
            Map.entry("FI", "PRH "),
            Map.entry("FR", "Siren "),
            Map.entry("GB", "Companies House "),
            Map.entry("GG", "GG-"),
            Map.entry("GR", "GEMI "),
            Map.entry("IE", "CRO "),
            Map.entry("IL", "ICA-"),
            Map.entry("MC", "RCI "),
            Map.entry("MT", "MT "),
            Map.entry("NL", "KVK "),
            Map.entry("NO", "BR "),
            Map.entry("PL", "KRS"),
            Map.entry("PT", "PT "),
            Map.entry("RU", "OGRN"),
            Map.entry("SE", "ON "));

    private static final String GREEK_HE = "ΗΕ";

    private RegisterIds() {}

    static String write(RegistrationNumber number) {
        String country = number.country().code();
        String value = bare(country, number.value());
        return LABELS.getOrDefault(country, "")
                + switch (country) {
                    case "BE" -> value.replaceAll("(....)(...)(...)", "$1.$2.$3");
                    case "CH" -> value.replaceAll("CHE(...)(...)(...)", "CHE-$1.$2.$3");
                    case "CY" -> value.replaceFirst("^HE", GREEK_HE + " ");
                    case "LI" -> value.replaceAll("^(?:FL)?(\\d{4})(\\d{3})(\\d{3})(\\d)$", "FL-$1.$2.$3-$4");
                    case "MT" -> value.replaceFirst("^\\p{L}+", "$0 ");
                    case "AT" -> value.toLowerCase(Locale.ROOT);
                    default -> value;
                };
    }

    /**
     * Whether the register entry has the number asked for. It allows for the suffix that a German number gains when
     * courts merge, and for a label that is not in {@link #LABELS}.
     */
    static boolean isOf(RegistrationNumber asked, NorthDataWire.@Nullable Register register) {
        String country = asked.country().code();
        String wanted = bare(country, asked.value());
        return read(country, register)
                .map(found -> bare(country, found.value()))
                .filter(value -> value.equals(wanted)
                        || value.startsWith(wanted + " ")
                        || (!LABELS.containsKey(country) && value.matches("\\p{L}+" + Pattern.quote(wanted))))
                .isPresent();
    }

    static Optional<RegistrationNumber> read(@Nullable String country, NorthDataWire.@Nullable Register register) {
        if (country == null || register == null) {
            return Optional.empty();
        }
        String label = LABELS.getOrDefault(country, "");
        String id = register.id().startsWith(label) ? register.id().substring(label.length()) : register.id();
        return RegistrationNumber.tryParse(
                country,
                country.equals("DE") && register.city() != null
                        ? id + " " + register.city()
                        : id.replace(GREEK_HE, "HE"));
    }

    /** Without the label, which a user may have typed too. A Cypriot company's number has HE in either alphabet, or none. */
    private static String bare(String country, String value) {
        String label = LABELS.getOrDefault(country, "").replaceAll("\\W", "");
        String number = value.startsWith(label) ? value.substring(label.length()) : value;
        return country.equals("CY") ? number.replaceFirst("^(?:" + GREEK_HE + ")?(?=\\d)", "HE") : number;
    }
}

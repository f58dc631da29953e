package dev.breakwater.clients.northdata;

import dev.breakwater.api.identifier.RegistrationNumber;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** North Data writes a register's label before most countries' numbers. */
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
            Map.entry("GR", "GEMI "),
            Map.entry("IE", "CRO "),
            Map.entry("MT", "MT "),
            Map.entry("NL", "KVK "),
            Map.entry("NO", "BR "),
            Map.entry("PL", "KRS"),
            Map.entry("PT", "PT "),
            Map.entry("SE", "ON "));

    private RegisterIds() {}

    static String write(RegistrationNumber number) {
        String country = number.country().code();
        String value = number.value();
        return LABELS.getOrDefault(country, "")
                + switch (country) {
                    case "BE" -> value.replaceAll("(....)(...)(...)", "$1.$2.$3");
                    case "CH" -> value.replaceAll("CHE(...)(...)(...)", "CHE-$1.$2.$3");
                    case "AT" -> value.toLowerCase(Locale.ROOT);
                    default -> value;
                };
    }

    /** A German number can gain a suffix when courts merge, and some countries' labels are not in the table. */
    static boolean isOf(RegistrationNumber asked, NorthDataWire.@Nullable Register register) {
        String country = asked.country().code();
        return read(country, register)
                .map(RegistrationNumber::value)
                .filter(value -> value.equals(asked.value())
                        || value.startsWith(asked.value() + " ")
                        || (!LABELS.containsKey(country) && value.matches("\\p{L}+" + Pattern.quote(asked.value()))))
                .isPresent();
    }

    static Optional<RegistrationNumber> read(@Nullable String country, NorthDataWire.@Nullable Register register) {
        if (country == null || register == null) {
            return Optional.empty();
        }
        String label = LABELS.getOrDefault(country, "");
        String id = register.id().startsWith(label) ? register.id().substring(label.length()) : register.id();
        return RegistrationNumber.tryParse(
                country, country.equals("DE") && register.city() != null ? id + " " + register.city() : id);
    }
}

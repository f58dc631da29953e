package dev.breakwater.api.identifier;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** An ISO 3166-1 alpha-2 country. */
public record Country(String code) {
    private static final Set<String> CODES = Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2);
    private static final Map<String, String> ALSO_WRITTEN = Map.of("UK", "GB", "XI", "GB", "EL", "GR");
    private static final String KOSOVO = "XK";

    public Country {
        if (!CODES.contains(code) && !code.equals(KOSOVO)) {
            throw new InvalidInput(
                    "country", "The country is unknown. Give its two-letter ISO code, such as FR or GB.");
        }
    }

    public static List<Country> all() {
        return Stream.concat(CODES.stream(), Stream.of(KOSOVO))
                .sorted()
                .map(Country::new)
                .toList();
    }

    public static Country parse(String text) {
        String code = Typed.compact(text);
        return new Country(ALSO_WRITTEN.getOrDefault(code, code));
    }

    @Override
    public String toString() {
        return code;
    }
}

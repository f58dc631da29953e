package dev.breakwater.app.sheet;

import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.util.LocaleData;
import com.ibm.icu.util.ULocale;
import dev.breakwater.api.identifier.Country;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The letters of each country's languages, from the Unicode locale data. */
final class Alphabets {
    /** Those that come first in some country. With Sami or Sorbian, a misread č would pass in Sweden or Germany. */
    private static final Set<String> MAIN_LANGUAGES = Country.all().stream()
            .map(country -> ULocale.addLikelySubtags(new ULocale("und_" + country.code()))
                    .getLanguage())
            .collect(Collectors.toSet());

    private static final Map<String, List<ULocale>> LANGUAGES = Arrays.stream(ULocale.getAvailableLocales())
            .filter(locale -> !locale.getCountry().isEmpty() && MAIN_LANGUAGES.contains(locale.getLanguage()))
            .collect(Collectors.groupingBy(ULocale::getCountry));
    private static final Map<String, UnicodeSet> LETTERS = new ConcurrentHashMap<>();

    private Alphabets() {}

    /** In both cases. Empty for anything but a country's code. */
    static UnicodeSet of(@Nullable String country) {
        List<ULocale> languages = LANGUAGES.get(country);
        return country == null || languages == null
                ? UnicodeSet.EMPTY
                : LETTERS.computeIfAbsent(country, code -> lettersOf(languages));
    }

    private static UnicodeSet lettersOf(List<ULocale> languages) {
        var letters = new UnicodeSet();
        languages.forEach(
                language -> letters.addAll(LocaleData.getExemplarSet(language, UnicodeSet.ADD_CASE_MAPPINGS)));
        return letters.freeze();
    }
}

package dev.breakwater.clients.lists;

import static java.util.stream.Collectors.joining;

import dev.breakwater.api.identifier.BirthDate;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.identifier.Lei;
import dev.breakwater.api.name.Words;
import dev.breakwater.clients.lists.ListEntry.Alias;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one record of each publisher's XML. */
final class ListFormats {
    private static final Pattern REGISTER_NUMBER = Pattern.compile(
            "(?i)regist|company number|business number|enterprise number|legal entity|chamber of commerce|v\\.a\\.t");
    private static final Pattern LOW_QUALITY = Pattern.compile("(?i)low[ -]quality|lo quality");
    private static final Pattern NUMBER_IN_PROSE =
            Pattern.compile("\\b[A-Z]{0,2}\\d{6,15}\\b|\\b[A-Z0-9]{18}\\d{2}\\b");
    private static final Map<String, String> COUNTRIES = countries();

    private ListFormats() {}

    static ListEntry ofac(Element entry) {
        Stream<Alias> aliases = entry.all("aka")
                .map(aka -> new Alias(
                        aka.text("firstName", "lastName"), aka.text("category").equals("weak")));
        return new ListEntry(
                entry.text("uid"),
                entry.text("sdnType").equalsIgnoreCase("Individual"),
                Stream.concat(Stream.of(new Alias(entry.text("firstName", "lastName"), false)), aliases)
                        .toList(),
                entry.all("program").map(Element::text).toList(),
                births(entry.all("dateOfBirth").map(Element::text)),
                entry.all("id")
                        .filter(id -> REGISTER_NUMBER.matcher(id.text("idType")).find() || isLei(id.text("idNumber")))
                        .map(id -> new ListEntry.Identifier(id.text("idNumber"), country(id.text("idCountry"))))
                        .toList());
    }

    static ListEntry un(Element entry) {
        Stream<Alias> main = Stream.of(
                        entry.text("FIRST_NAME", "SECOND_NAME", "THIRD_NAME", "FOURTH_NAME"),
                        entry.text("NAME_ORIGINAL_SCRIPT"))
                .map(name -> new Alias(name, false));
        Stream<Alias> aliases = entry.all(entry.name() + "_ALIAS")
                .flatMap(alias -> Arrays.stream(alias.text("ALIAS_NAME").split(";"))
                        .map(name ->
                                new Alias(name.strip(), alias.text("QUALITY").equalsIgnoreCase("Low"))));
        return new ListEntry(
                entry.text("REFERENCE_NUMBER"),
                entry.name().equals("INDIVIDUAL"),
                Stream.concat(main, aliases).toList(),
                List.of(entry.text("UN_LIST_TYPE")),
                births(entry.all("INDIVIDUAL_DATE_OF_BIRTH")
                        .map(birth -> (birth.text("TYPE_OF_DATE").equals("APPROXIMATELY") ? "circa " : "")
                                + birth.text("DATE", "YEAR", "FROM_YEAR")
                                + (birth.text("TO_YEAR").isEmpty() ? "" : " to " + birth.text("TO_YEAR")))),
                List.of());
    }

    static ListEntry eu(Element entry) {
        return new ListEntry(
                entry.attribute("euReferenceNumber").isEmpty()
                        ? entry.attribute("logicalId")
                        : entry.attribute("euReferenceNumber"),
                entry.all("subjectType").anyMatch(type -> type.attribute("code").equals("person")),
                entry.all("nameAlias")
                        .map(alias -> new Alias(
                                alias.attribute("wholeName").isEmpty()
                                        ? Stream.of("firstName", "middleName", "lastName")
                                                .map(alias::attribute)
                                                .filter(part -> !part.isEmpty())
                                                .collect(joining(" "))
                                        : alias.attribute("wholeName"),
                                alias.attribute("strong").equals("false")
                                        || LOW_QUALITY
                                                .matcher(alias.text("remark"))
                                                .find()))
                        .toList(),
                entry.all("regulation")
                        .map(regulation -> regulation.attribute("programme"))
                        .distinct()
                        .toList(),
                // A year of the Islamic calendar is too early to be read as a year at all.
                births(entry.all("birthdate")
                        .map(birth -> (birth.attribute("circa").equals("true") ? "circa " : "")
                                + (birth.attribute("birthdate").isEmpty()
                                        ? Stream.of("year", "yearRangeFrom", "yearRangeTo")
                                                .map(birth::attribute)
                                                .filter(year -> !year.isEmpty())
                                                .collect(joining(" to "))
                                        : birth.attribute("birthdate")))),
                entry.all("identification")
                        .filter(id -> (id.attribute("identificationTypeCode").equals("regnumber")
                                        || isLei(id.attribute("number")))
                                && !id.attribute("knownFalse").equals("true"))
                        .map(id -> new ListEntry.Identifier(id.attribute("number"), id.attribute("countryIso2Code")))
                        .toList());
    }

    static ListEntry uk(Element entry) {
        Stream<Alias> names = entry.all("Name")
                .sorted(Comparator.comparing(name -> !name.text("NameType").equalsIgnoreCase("Primary Name")))
                .map(name -> new Alias(
                        name.text("Name1", "Name2", "Name3", "Name4", "Name5", "Name6"),
                        LOW_QUALITY.matcher(name.text("AliasStrength")).find()));
        // The numbers are prose with no country of their own, so they count only where all addresses are in one.
        List<String> countries =
                entry.all("AddressCountry").map(Element::text).distinct().toList();
        return new ListEntry(
                entry.text("UniqueID"),
                entry.text("IndividualEntityShip").equalsIgnoreCase("Individual"),
                Stream.concat(names, entry.all("NameNonLatinScript").map(name -> new Alias(name.text(), false)))
                        .toList(),
                List.of(entry.text("RegimeName")),
                births(entry.all("DOB").map(Element::text)),
                entry.all("BusinessRegistrationNumber")
                        .flatMap(prose -> NUMBER_IN_PROSE.matcher(prose.text()).results())
                        .map(number -> new ListEntry.Identifier(
                                number.group(), countries.size() == 1 ? country(countries.getFirst()) : null))
                        .toList());
    }

    /** Its check digits tell an LEI, whatever type of identifier a list files it under. */
    private static boolean isLei(String number) {
        return number.length() >= 20
                && InvalidInput.ifValid(() -> Lei.parse(number)).isPresent();
    }

    private static List<BirthDate> births(Stream<String> written) {
        return written.flatMap(text -> BirthDate.read(text).stream()).distinct().toList();
    }

    private static @Nullable String country(String name) {
        return COUNTRIES.get(Words.key(name));
    }

    private static Map<String, String> countries() {
        Map<String, String> codes = new HashMap<>(Map.of(
                "czechrepublic", "CZ", "turkey", "TR", "hongkong", "HK", "burma", "MM", "russianfederation", "RU"));
        Country.all()
                .forEach(country -> codes.put(
                        Words.key(Locale.of("", country.code()).getDisplayCountry(Locale.ENGLISH)), country.code()));
        return codes;
    }
}

package dev.breakwater.sandbox;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.identifier.Lei;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.name.Words;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sandbox's companies. They and their people are invented, and any likeness to real ones is chance. */
public enum Invented {
    CLEAN(
            "FR",
            "990000010",
            "LANTERNE BLEUE SAS",
            "Nantes",
            "clean, with a VAT number, an LEI and a parent",
            new Person("Apolline", "Verdurier", "1968-01"),
            new Person("Anselme", "Rochebrune-Talmont", "1975-06")),
    DISSOLVED(
            "FR",
            "990000028",
            "MOULIN DES BRUMES SARL",
            "Albi",
            "dissolved",
            new Person("Firmin", "Castagnol", "1951-09")),
    SANCTIONED_DIRECTOR(
            "FR",
            "990000036",
            "TRANSIT BORÉAL SAS",
            "Le Havre",
            "a sanctioned director",
            new Person("Sidonie", "Marvejac", "1980-03"),
            Person.SANCTIONED),
    PEP("FR", "990000044", "VIGNOBLES DU PONANT SA", "Saumur", "a politically exposed director", Person.POLITICIAN),
    ADVERSE_MEDIA(
            "FR",
            "990000051",
            "BÂTIMENTS CORMORAN SAS",
            "Toulon",
            "adverse media",
            new Person("Évariste", "Plouvenec", "1972-11")),
    NAMESAKE_IN_LYON(
            "FR",
            "990000069",
            "ATELIER MISTRAL",
            "Lyon",
            "shares its name",
            new Person("Ombeline", "Farigoule", "1984-07")),
    NAMESAKE_IN_BREST(
            "FR",
            "990000077",
            "ATELIER MISTRAL",
            "Brest",
            "shares its name",
            new Person("Barnabé", "Kerlouzic", "1966-02")),
    SANCTIONED(
            "FR",
            "990000085",
            "ACIERS VOLKHAR SA",
            "Metz",
            "sanctioned itself",
            new Person("Célestin", "Daubrecourt", "1959-12")),
    BRITISH(
            "GB",
            "00990001",
            "QUILLFEATHER TRADING LIMITED",
            "Leeds",
            "clean, with a corporate owner",
            new Person("Harriet", "Wrenfallow", "1970-04"),
            new Person("Tobias", "Ashgrovely", "1982-10")),
    LARGE_BOARD(
            "GB",
            "SC990002",
            "GLENMARROW HOLDINGS PLC",
            "Perth",
            "130 officers, of whom the 128th is sanctioned",
            Person.largeBoard()),
    GERMAN(
            "DE",
            "HRB 990003",
            "Nebelhorn Feinwerk GmbH",
            "Hamburg",
            "clean, in a country with no open register",
            new Person("Wiebke", "Sturmhöfel", "1977-08"));

    static final String PARENT_NAME = "PHARE DU LEVANT HOLDING SA";
    static final String PARENT_LEI = lei("PARENT");

    /** An officer. */
    public record Person(String given, String surname, String birthMonth) {
        static final Person SANCTIONED = new Person("Radomir", "Velkhanov", "1964-05");
        static final Person POLITICIAN = new Person("Léontine", "Chastelbrac", "1961-10");

        public String name() {
            return given + " " + surname;
        }

        int birthYear() {
            return Integer.parseInt(birthMonth.substring(0, 4));
        }

        private static Person[] largeBoard() {
            List<String> given =
                    List.of("Ailsa", "Bram", "Corin", "Dilys", "Euan", "Fenella", "Gregor", "Hesper", "Ivor", "Jorie");
            List<String> starts = List.of(
                    "Ash", "Birch", "Cold", "Dun", "Elm", "Fern", "Gorse", "Haw", "Ivy", "Kirk", "Lark", "Moss",
                    "Nettle");
            return IntStream.range(0, 130)
                    .mapToObj(i -> i == 127
                            ? SANCTIONED
                            : new Person(given.get(i % 10), starts.get(i / 10) + "marrow", "1970-01"))
                    .toArray(Person[]::new);
        }
    }

    public final String country;
    public final String number;
    public final String legalName;
    final String city;
    final String story;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    public final List<Person> officers;

    Invented(String country, String number, String legalName, String city, String story, Person... officers) {
        this.country = country;
        this.number = number;
        this.legalName = legalName;
        this.city = city;
        this.story = story;
        this.officers = List.of(officers);
    }

    static Stream<Invented> in(String country) {
        return Arrays.stream(values()).filter(company -> company.country.equals(country));
    }

    public Optional<String> vatNumber() {
        return switch (country) {
            case "FR" ->
                Optional.of(
                        String.format(Locale.ROOT, "FR%02d%s", (12 + 3 * (Long.parseLong(number) % 97)) % 97, number));
            case "DE" -> Optional.of("DE990000031");
            default -> Optional.empty();
        };
    }

    public Optional<String> lei() {
        return this == CLEAN || this == GERMAN ? Optional.of(lei(name())) : Optional.empty();
    }

    public String linkedinUrl() {
        return "https://www.linkedin.com/company/"
                + String.join("-", CompanyName.of(legalName).words());
    }

    /** Loosely, as search engines do: any word will do. */
    boolean isFoundBy(String query) {
        return !Collections.disjoint(CompanyName.of(legalName).words(), Words.of(query));
    }

    private static String lei(String word) {
        String stem = (word + "SANDBOX00000000000").substring(0, 18);
        return IntStream.rangeClosed(2, 98)
                .mapToObj(check -> String.format(Locale.ROOT, "%s%02d", stem, check))
                .filter(candidate ->
                        InvalidInput.ifValid(() -> new Lei(candidate)).isPresent())
                .findFirst()
                .orElseThrow();
    }
}

package dev.breakwater.sandbox;

import dev.breakwater.api.fact.CompanyStatus;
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
            new Person("Wiebke", "Sturmhöfel", "1977-08")),
    CZECH("CZ", "99000011", "Jantarová Lucerna s.r.o.", "Brno", "clean", new Person("Bořivoj", "Mlžnický", "1969-02")),
    CZECH_BANKRUPT(
            "CZ",
            "99000020",
            "Hutě Dračí Skála a.s.",
            "Ostrava",
            "bankrupt, though listed as active",
            new Person("Libuše", "Vzdušnická", "1958-11")),
    NORWEGIAN(
            "NO", "999000002", "TROLLFYR MARITIM AS", "Bergen", "clean", new Person("Åshild", "Tåkenesvik", "1973-05")),
    NORWEGIAN_BANKRUPT(
            "NO", "999000010", "HULDRELAKS AS", "Bodø", "bankrupt", new Person("Jørund", "Skoddeberget", "1965-09")),
    FINNISH(
            "FI",
            "9900001-8",
            "Revonhäntä Ohjelmat Oy",
            "Oulu",
            "clean; officers come from North Data",
            new Person("Aune", "Usvaniitty", "1981-01")),
    FINNISH_BANKRUPT(
            "FI",
            "9900002-6",
            "Peikonkivi Louhos Oy",
            "Kuopio",
            "bankrupt",
            new Person("Toivo", "Hallasuonio", "1960-06")),
    POLISH(
            "PL",
            "0009900001",
            "BURSZTYNOWY SMOK SP. Z O.O.",
            "Gdańsk",
            "clean; its board is masked",
            new Person("Wanda", "Mgielnicka", "1974-12")),
    POLISH_STRUCK_OFF(
            "PL",
            "0009900002",
            "CEGIELNIA UTOPIEC SP. Z O.O.",
            "Radom",
            "struck off",
            new Person("Borzysław", "Zamglony", "1955-03")),
    SLOVAK("SK", "99000038", "Modrá Fujara s. r. o.", "Žilina", "clean", new Person("Zora", "Hmlistá", "1979-10")),
    SLOVAK_LIQUIDATION(
            "SK",
            "99000046",
            "Vodníkov Mlyn s. r. o.",
            "Nitra",
            "in liquidation",
            new Person("Svetozár", "Oblačník", "1962-04")),
    IRISH(
            "IE",
            "9900001",
            "SELKIE WEAVERS LIMITED",
            "Galway",
            "clean; officers come from North Data",
            new Person("Orlaith", "Mistcarrow", "1983-08")),
    IRISH_DISSOLVED(
            "IE",
            "9900002",
            "PUCA FERRIES LIMITED",
            "Cork",
            "dissolved",
            new Person("Fintan", "Boglantern", "1957-07")),
    DUTCH(
            "NL",
            "99000001",
            "Nevelmolen Techniek B.V.",
            "Delft",
            "clean; officers come from North Data",
            new Person("Femke", "Dwaallichter", "1976-02")),
    DUTCH_ENDED(
            "NL",
            "99000002",
            "Wolkenvaarder B.V.",
            "Breda",
            "dissolved",
            new Person("Sjoerd", "Mistdijker", "1964-10"));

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

    static Stream<Invented> named(String country, String query) {
        return in(country).filter(company -> company.isFoundBy(query));
    }

    static Optional<Invented> numbered(String country, String number) {
        return in(country).filter(company -> company.number.equals(number)).findFirst();
    }

    public CompanyStatus status() {
        return switch (this) {
            case DISSOLVED, POLISH_STRUCK_OFF, IRISH_DISSOLVED, DUTCH_ENDED -> CompanyStatus.DISSOLVED;
            case CZECH_BANKRUPT, NORWEGIAN_BANKRUPT, FINNISH_BANKRUPT -> CompanyStatus.INSOLVENT;
            case SLOVAK_LIQUIDATION -> CompanyStatus.LIQUIDATION;
            default -> CompanyStatus.ACTIVE;
        };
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

    /** Matches loosely, as a search engine does: one word in common is enough. */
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

package dev.breakwater.api.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.CompanyNumbers;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.identifier.Lei;
import dev.breakwater.api.identifier.LinkedinUrl;
import dev.breakwater.api.identifier.PartialDate;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.identifier.VatNumber;
import dev.breakwater.api.name.Words;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A request that is safe to send to any source. It has at least one of a number, a name, a VAT number and an LEI. */
public record InvestigationRequest(
        Country country,
        @Nullable RegistrationNumber number,
        @Nullable String name,
        @Nullable VatNumber vatNumber,
        @Nullable Lei lei,
        @Nullable String reference,
        @Nullable LinkedinUrl linkedinUrl,
        List<Party> parties) {

    public static final int MOST_PARTIES = 200;
    private static final int MOST_ROLES = 20;
    private static final int LONGEST_TEXT = 200;
    private static final int LONGEST_URL = 2000;
    private static final int OLDEST_AGE = 120;
    private static final ZoneOffset FIRST_TIME_ZONE = ZoneOffset.ofHours(14);
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\uFEFF\\u200B]+");
    private static final Pattern NOT_TEXT = Pattern.compile("[\\p{Cc}\\p{Cs}]");

    /** Throws {@link InvalidInput} for the first field that cannot be right. */
    public static InvestigationRequest parse(Submission given) {
        Country country = Country.parse(text("country", given.country())
                .orElseThrow(
                        () -> new InvalidInput("country", "The country is missing. Give its two-letter ISO code.")));
        var numbers = CompanyNumbers.parse(
                country,
                text("registrationNumber", given.registrationNumber()).orElse(null),
                text("vatNumber", given.vatNumber()).orElse(null));
        var request = new InvestigationRequest(
                country,
                numbers.registration(),
                name(given.name()).orElse(null),
                numbers.vat(),
                text("lei", given.lei()).map(Lei::parse).orElse(null),
                text("reference", given.reference()).orElse(null),
                text("linkedinUrl", given.linkedinUrl(), LONGEST_URL)
                        .map(LinkedinUrl::parse)
                        .orElse(null),
                parties("parties", requireNonNullElse(given.parties(), List.of()), MOST_PARTIES));
        if (request.number == null && request.name == null && request.vatNumber == null && request.lei == null) {
            throw new InvalidInput(
                    "registrationNumber", "Give at least one of registrationNumber, name, vatNumber and lei.");
        }
        return request;
    }

    /**
     * Reads back what {@link #asSubmission} wrote. Nothing is checked again, because a rule that was added since must
     * not stop a stored case.
     */
    public static InvestigationRequest restore(Submission stored) {
        var country = new Country(requireNonNull(stored.country()));
        String number = stored.registrationNumber();
        String vat = stored.vatNumber();
        return new InvestigationRequest(
                country,
                number == null ? null : RegistrationNumber.restore(country, number),
                stored.name(),
                vat == null ? null : new VatNumber(vat.substring(0, 2), vat.substring(2)),
                stored.lei() == null ? null : new Lei(stored.lei()),
                stored.reference(),
                stored.linkedinUrl() == null ? null : LinkedinUrl.parse(stored.linkedinUrl()),
                stored.parties() == null
                        ? List.of()
                        : stored.parties().stream()
                                .map(party -> restore(requireNonNull(party)))
                                .toList());
    }

    /** The given registration number, or else the one inside the VAT number. */
    public @Nullable RegistrationNumber knownNumber() {
        return number != null || vatNumber == null
                ? number
                : vatNumber
                        .registrationNumber()
                        .filter(inside -> inside.country().equals(country))
                        .orElse(null);
    }

    /** The request as it was understood. Parsing it gives this request again. */
    public Submission asSubmission() {
        return new Submission(
                country.code(),
                Objects.toString(number, null),
                name,
                Objects.toString(vatNumber, null),
                Objects.toString(lei, null),
                reference,
                Objects.toString(linkedinUrl, null),
                parties.stream()
                        .<Submission.@Nullable DeclaredParty>map(party -> new Submission.DeclaredParty(
                                party.kind().name(),
                                party.name(),
                                party.birthDate(),
                                new ArrayList<@Nullable String>(party.roles())))
                        .toList());
    }

    /** Checks a list of people and companies that a caller gave in {@code field}. */
    public static List<Party> parties(String field, List<Submission.@Nullable DeclaredParty> given, int most) {
        if (given.size() > most) {
            throw new InvalidInput(field, "There are %d, and the limit is %d.".formatted(given.size(), most));
        }
        List<Party> parties = new ArrayList<>();
        for (Submission.DeclaredParty party : given) {
            try {
                parties.add(party(requireNonNullElse(party, new Submission.DeclaredParty(null, null, null, null))));
            } catch (InvalidInput fault) {
                throw fault.within(field + "[" + parties.size() + "]");
            }
        }
        return List.copyOf(parties);
    }

    private static Party restore(Submission.DeclaredParty stored) {
        return Party.declared(
                Party.Kind.valueOf(requireNonNull(stored.kind())),
                requireNonNull(stored.name()),
                stored.roles() == null
                        ? List.of()
                        : stored.roles().stream().map(String::valueOf).toList(),
                stored.birthDate());
    }

    private static Party party(Submission.DeclaredParty given) {
        Party.Kind kind = switch (text("kind", given.kind()).orElse("PERSON").toUpperCase(Locale.ROOT)) {
            case "PERSON" -> Party.Kind.PERSON;
            case "COMPANY" -> Party.Kind.COMPANY;
            default -> throw new InvalidInput("kind", "The kind is PERSON or COMPANY.");
        };
        String name = name(given.name()).orElseThrow(() -> new InvalidInput("name", "The party's name is missing."));
        List<String> roles = given.roles() == null
                ? List.of()
                : given.roles().stream()
                        .flatMap(role -> text("roles", role).stream())
                        .toList();
        if (roles.size() > MOST_ROLES) {
            throw new InvalidInput("roles", "A party has at most %d roles.".formatted(MOST_ROLES));
        }
        String born = text("birthDate", given.birthDate())
                .map(text -> birthDate(kind, text, LocalDate.now(FIRST_TIME_ZONE)))
                .orElse(null);
        return Party.declared(kind, name, roles, born);
    }

    /** A date that cannot be true would conflict with every listed one, and so weaken a real hit. */
    static String birthDate(Party.Kind kind, String text, LocalDate today) {
        var born = new PartialDate(text);
        if (born.firstDay().isAfter(today)) {
            throw new InvalidInput(
                    "birthDate", "The birth date %s is in the future. Correct it or leave it out.".formatted(text));
        }
        if (kind == Party.Kind.PERSON && today.getYear() - born.firstDay().getYear() > OLDEST_AGE) {
            throw new InvalidInput(
                    "birthDate",
                    "The birth date %s is more than %d years ago. Correct it or leave it out."
                            .formatted(text, OLDEST_AGE));
        }
        return born.value();
    }

    private static Optional<String> name(@Nullable String given) {
        Optional<String> name = text("name", given);
        if (name.filter(text -> Words.spaced(text).isEmpty()).isPresent()) {
            throw new InvalidInput("name", "A name needs at least one letter or digit.");
        }
        return name;
    }

    private static Optional<String> text(String field, @Nullable String given) {
        return text(field, given, LONGEST_TEXT);
    }

    /** Blank counts as absent, since forms and spreadsheets send empty cells. */
    private static Optional<String> text(String field, @Nullable String given, int longest) {
        String text = given == null ? "" : SPACES.matcher(given).replaceAll(" ").strip();
        if (text.length() > longest) {
            throw new InvalidInput(
                    field, "The text has %d characters, and the limit is %d.".formatted(text.length(), longest));
        }
        if (NOT_TEXT.matcher(text).find()) {
            throw new InvalidInput(field, "The text holds a control character.");
        }
        return text.isEmpty() ? Optional.empty() : Optional.of(text);
    }
}

package dev.breakwater.clients.cz;

import static dev.breakwater.clients.http.WireJson.orEmpty;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.PartialDate;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.http.Dates;
import dev.breakwater.clients.http.WireJson;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** ARES has no status field, and calls a bankrupt company active. */
final class AresMapper {
    private static final String ACTIVE = "AKTIVNI";

    /** A person's tax number is their birth number. A company's has eight digits, and a VAT group's starts with 699. */
    private static final Pattern COMPANY_VAT = Pattern.compile("CZ(?:\\d{8}|699\\d{6})");

    /** In old rows, the name field continues with a birth date or a birth number. */
    private static final Pattern AFTER_NAME =
            Pattern.compile("(?isu)[\\s,(]*(?:(?<!\\p{L})(?:dat\\.|nar\\.|narozen|r\\. ?č|rč|rodné)|\\d).*");

    /** What the public register's entry adds to the summary. */
    record Details(Roster roster, boolean insolvent) {}

    private AresMapper() {}

    static Result<Matches> matches(AresWire.Search reply, LocalDate today) {
        return Result.matches(
                orEmpty(reply.subjects()).stream()
                        .map(subject -> company(subject, List.of(), null, today))
                        .toList(),
                reply.total());
    }

    /** If {@code details} is null, the roster lists the public register's entry as a part still to be fetched. */
    static CompanyRecord record(
            AresWire.Summary summary, @Nullable Details details, boolean hasEntry, LocalDate today) {
        Company company = company(
                summary,
                details == null ? List.of() : details.roster.otherNames(),
                details == null ? null : details.insolvent,
                today);
        // Insolvencies from before 2008 are in a separate register, CEU.
        boolean pastInsolvency =
                (isListed(summary, "Ir") || isListed(summary, "Ceu")) && company.status() != CompanyStatus.INSOLVENT;
        Roster roster = details != null ? details.roster : hasEntry ? Roster.inParts("entry") : notInPublicRegister();
        return new CompanyRecord(
                company,
                company.status() == CompanyStatus.DISSOLVED ? Roster.inParts() : roster,
                pastInsolvency ? List.of(CompanyRecord.Warning.PAST_INSOLVENCY) : List.of(),
                List.of());
    }

    static Roster notInPublicRegister() {
        return Roster.noted("The subject is not in the public register, so ARES lists no officers.");
    }

    static Result<Details> details(RegistrationNumber asked, AresWire.Entries reply) {
        if (!reply.ico().equals(asked.value())) {
            return Result.anotherCompany();
        }
        AresWire.Entry entry = reply.entries().stream()
                .filter(candidate -> Boolean.TRUE.equals(candidate.primary()))
                .findFirst()
                .orElseThrow();
        List<Party> officers = parties(Stream.of(entry.statutoryBodies(), entry.otherBodies(), entry.insolvencies())
                .flatMap(AresMapper::current));
        List<Party> owners = parties(Stream.concat(current(entry.partners()), current(entry.shareholders())));
        List<String> names =
                orEmpty(entry.names()).stream().map(AresWire.Name::value).toList();
        return Result.answered(new Details(
                Roster.of(
                                officers,
                                owners,
                                "ARES lists partners and a sole shareholder, but no other shareholders or beneficial owners.")
                        .withOtherNames(names),
                current(entry.insolvencies()).findAny().isPresent()));
    }

    private static Company company(
            AresWire.Summary summary, List<String> formerNames, @Nullable Boolean insolvent, LocalDate today) {
        CompanyStatus status;
        boolean windingUp = Words.key(summary.name()).contains("vlikvidaci");
        if (Dates.hasCome(summary.endedOn(), today)) {
            status = CompanyStatus.DISSOLVED;
        } else if (requireNonNullElse(insolvent, isListed(summary, "Ir") && !windingUp)) {
            status = CompanyStatus.INSOLVENT;
        } else if (windingUp) {
            status = CompanyStatus.LIQUIDATION;
        } else {
            status = Stream.of("Vr", "Ros", "Res", "Rzp").anyMatch(register -> isListed(summary, register))
                    ? CompanyStatus.ACTIVE
                    : CompanyStatus.UNKNOWN;
        }
        // A tax number stays after the VAT registration has ended.
        String vat = isListed(summary, "SkDph") ? summary.groupVat() : isListed(summary, "Dph") ? summary.vat() : null;
        AresWire.Seat seat = requireNonNullElse(summary.seat(), new AresWire.Seat(null, null));
        return new Company(
                summary.name(),
                formerNames,
                "CZ",
                summary.ico(),
                status,
                seat.city(),
                seat.address(),
                null,
                vat != null && COMPANY_VAT.matcher(vat).matches() ? vat : null);
    }

    private static boolean isListed(AresWire.Summary summary, String register) {
        return summary.registers() != null && ACTIVE.equals(summary.registers().get("stavZdroje" + register));
    }

    private static Stream<AresWire.Body> current(@Nullable List<AresWire.Body> bodies) {
        return orEmpty(bodies).stream().filter(body -> body.deletedOn() == null);
    }

    private static List<Party> parties(Stream<AresWire.Body> bodies) {
        return bodies.flatMap(body -> Stream.of(
                        serving(body.members(), ""),
                        serving(body.trustees(), ""),
                        orEmpty(body.partners()).stream()
                                .filter(partner -> partner.deletedOn() == null)
                                .flatMap(partner -> serving(List.of(partner.member()), stake(partner.stakes()))),
                        orEmpty(body.jointStakes()).stream()
                                .filter(joint -> joint.deletedOn() == null)
                                .flatMap(
                                        joint -> serving(joint.holders(), ", společný podíl" + stake(joint.stakes())))))
                .flatMap(parties -> parties)
                .toList();
    }

    private static Stream<Party> serving(@Nullable List<AresWire.Member> members, String stake) {
        return orEmpty(members).stream()
                .filter(member -> member.deletedOn() == null)
                .flatMap(member -> withRepresentatives(member, stake));
    }

    /** A company that holds an office acts through people whom the register names under it. */
    private static Stream<Party> withRepresentatives(AresWire.Member member, String stake) {
        List<AresWire.Member> representatives =
                member.entity() == null ? List.of() : orEmpty(member.entity().representatives());
        return Stream.concat(
                Stream.of(party(member, stake)),
                representatives.stream()
                        .filter(person -> person.deletedOn() == null)
                        .map(person -> party(person, "")));
    }

    /** The stake is one object in older replies, and a history in newer ones. Only a plain percentage is shown. */
    private static String stake(@Nullable JsonNode stakes) {
        return (stakes == null ? Stream.<JsonNode>empty() : WireJson.each(stakes))
                .filter(stake -> !stake.has("datumVymazu"))
                .map(stake -> stake.path("velikostPodilu"))
                .map(size -> size.path("hodnota").asText().replace(" ", "").replace(';', ',')
                        + (size.path("typObnos").asText().equals("PROCENTA") ? "%" : ""))
                .filter(size -> size.matches("[\\d,.]{1,8}%"))
                .map(size -> " (" + size + ")")
                .collect(joining());
    }

    private static Party party(AresWire.Member member, String stake) {
        String role = Optional.ofNullable(member.membership())
                        .map(AresWire.Membership::office)
                        .map(AresWire.Office::name)
                        .orElse(requireNonNullElse(member.engagement(), "člen"))
                + stake;
        AresWire.Entity entity = member.entity();
        if (entity != null) {
            return Party.company(
                    requireNonNullElse(entity.name(), ""),
                    role,
                    RegistrationNumber.tryParse("CZ", entity.ico()).orElse(null));
        }
        AresWire.Person person = requireNonNullElse(member.person(), new AresWire.Person(null, null, null));
        return Party.person(
                nameOnly(person.givenNames()),
                List.of(nameOnly(person.surname())),
                role,
                PartialDate.orUnknown(person.born()));
    }

    private static String nameOnly(@Nullable String text) {
        return AFTER_NAME.matcher(requireNonNullElse(text, "")).replaceFirst("");
    }
}

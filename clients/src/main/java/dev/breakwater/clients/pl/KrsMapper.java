package dev.breakwater.clients.pl;

import static dev.breakwater.clients.http.WireJson.each;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.MaskedName;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.http.WireJson;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads extracts as trees: their sections nest deeply, and absent data is any of {}, [], a missing key or dashes. */
final class KrsMapper {
    private static final String STRUCK_OFF = "WYKREŚLENIE Z KRAJOWEGO REJESTRU SĄDOWEGO";
    private static final String BANKRUPTCY = "postepowanieUpadlosciowe";
    private static final String RESTRUCTURING = "postepowanieRestrukturyzacyjne";
    private static final String LIQUIDATION = "likwidacja";

    private KrsMapper() {}

    /** Empty for a 204. */
    static Result<Optional<CompanyRecord>> current(RegistrationNumber asked, JsonNode reply) {
        if (reply.isMissingNode()) {
            return Result.answered(Optional.empty());
        } else if (!reply.requiredAt("/odpis/naglowekA/numerKRS").asText().equals(asked.value())) {
            return Result.anotherCompany();
        }
        JsonNode data = reply.requiredAt("/odpis/dane");
        String name = text(data.requiredAt("/dzial1/danePodmiotu/nazwa")).orElseThrow();
        Company company = company(
                asked, name, List.of(), status(name, data.path("dzial6")), data.at("/dzial1/siedzibaIAdres/adres"));
        return Result.answered(Optional.of(CompanyRecord.of(company, roster(data))));
    }

    /** In the full extract each value is a list of its versions. Nobody serves an entity that has left the register. */
    static Result<CompanyRecord> history(RegistrationNumber asked, JsonNode reply) {
        JsonNode header = reply.requiredAt("/odpis/naglowekP");
        if (!header.path("numerKRS").asText().equals(asked.value())) {
            return Result.anotherCompany();
        }
        Optional<JsonNode> end = each(header.path("wpis"))
                .filter(entry -> entry.path("opis").asText().equals(STRUCK_OFF))
                .findFirst();
        List<String> names = each(reply.requiredAt("/odpis/dane/dzial1/danePodmiotu/nazwa"))
                .flatMap(version -> text(version.path("nazwa")).stream())
                .toList();
        JsonNode addresses = reply.at("/odpis/dane/dzial1/siedzibaIAdres/adres");
        return Result.answered(new CompanyRecord(
                company(
                        asked,
                        names.getLast(),
                        names,
                        end.isPresent() ? CompanyStatus.DISSOLVED : CompanyStatus.UNKNOWN,
                        addresses.path(addresses.size() - 1)),
                Roster.inParts(),
                List.of(),
                List.of(end.map(entry -> "The company was struck off on "
                                + entry.path("dataWpisu").asText() + ".")
                        .orElse("The entity has left this part of the register."))));
    }

    private static Company company(
            RegistrationNumber number, String name, List<String> formerNames, CompanyStatus status, JsonNode address) {
        String whole = Stream.of("ulica", "nrDomu", "kodPocztowy", "miejscowosc")
                .flatMap(part -> text(address.path(part)).stream())
                .collect(joining(", "));
        return new Company(
                name,
                formerNames,
                "PL",
                number.value(),
                status,
                text(address.path("miejscowosc")).orElse(null),
                WireJson.joined(whole),
                null,
                null);
    }

    /** Section 6 also holds mergers and closed cases, which are no bad news. */
    private static CompanyStatus status(String name, JsonNode proceedings) {
        Predicate<String> isOpen = kind -> open(proceedings, kind).findAny().isPresent();
        String key = Words.key(name);
        if (key.contains("wupadlosci")
                || key.contains("wrestrukturyzacji")
                || isOpen.test(BANKRUPTCY)
                || isOpen.test(RESTRUCTURING)) {
            return CompanyStatus.INSOLVENT;
        }
        return key.contains("wlikwidacji") || isOpen.test(LIQUIDATION)
                ? CompanyStatus.LIQUIDATION
                : CompanyStatus.ACTIVE;
    }

    private static Stream<JsonNode> open(JsonNode proceedings, String kind) {
        return under(proceedings, kind)
                .filter(matter -> !matter.isEmpty()
                        && matter.properties().stream()
                                .noneMatch(part -> part.getKey().matches("(?:opisZakonczenia|zakonczenie).*")
                                        && !part.getValue().isEmpty()));
    }

    /** Some keys run to a hundred letters, listing every kind of case or office that they cover. */
    private static Stream<JsonNode> under(JsonNode node, String keyStart) {
        return node.properties().stream()
                .filter(part -> part.getKey().startsWith(keyStart))
                .flatMap(part -> each(part.getValue()));
    }

    private static Stream<JsonNode> appointed(JsonNode data, String kind, String office) {
        return open(data.path("dzial6"), kind).flatMap(matter -> under(matter, office));
    }

    private static Roster roster(JsonNode data) {
        JsonNode bodies = data.path("dzial2");
        List<Map.Entry<String, JsonNode>> officers = Stream.of(
                        holders(
                                "członek zarządu",
                                each(bodies.path("reprezentacja")).flatMap(body -> each(body.path("sklad")))),
                        holders(
                                "członek organu nadzoru",
                                each(bodies.path("organNadzoru")).flatMap(body -> each(body.path("sklad")))),
                        holders("prokurent", each(bodies.path("prokurenci"))),
                        holders("syndyk", appointed(data, BANKRUPTCY, "daneSyndyka")),
                        holders("nadzorca lub zarządca", appointed(data, RESTRUCTURING, "nadzorcaZarzadca")),
                        holders("likwidator", appointed(data, LIQUIDATION, "likwidatorzy")))
                .flatMap(rows -> rows)
                .toList();
        List<Map.Entry<String, JsonNode>> owners = Stream.concat(
                        holders("wspólnik", under(data.path("dzial1"), "wspolnicy")),
                        holders("jedyny akcjonariusz", each(data.at("/dzial1/jedynyAkcjonariusz"))))
                .toList();
        // One person in two roles has the same mask twice.
        List<MaskedName> masked = Stream.concat(officers.stream(), owners.stream())
                .map(Map.Entry::getValue)
                .filter(holder -> text(holder.path("nazwa")).isEmpty())
                .map(holder -> List.of(
                        holder.at("/imiona/imie").asText(),
                        holder.at("/nazwisko/nazwiskoICzlon").asText(),
                        holder.at("/identyfikator/pesel").asText()))
                .distinct()
                .map(mask -> new MaskedName(mask.get(0).strip(), mask.get(1).strip(), birthDecade(mask.get(2))))
                .toList();
        return Roster.of(
                        companies(officers),
                        companies(owners),
                        "KRS masks people's names, and lists partners, a sp. z o.o.'s larger shareholders and a sole shareholder, but no other owners.")
                .withMasked(masked);
    }

    /** A personal number (PESEL) starts with the last two digits of the year of birth, and its mask shows one. */
    private static @Nullable Character birthDecade(String pesel) {
        return !pesel.isEmpty() && Character.isDigit(pesel.charAt(0)) ? pesel.charAt(0) : null;
    }

    private static Stream<Map.Entry<String, JsonNode>> holders(String role, Stream<JsonNode> rows) {
        return rows.filter(row -> !row.isEmpty()).map(row -> Map.entry(role, row));
    }

    private static List<Party> companies(List<Map.Entry<String, JsonNode>> holders) {
        return holders.stream()
                .flatMap(holder -> text(holder.getValue().path("nazwa")).stream()
                        .map(name -> Party.company(
                                name,
                                holder.getKey(),
                                RegistrationNumber.tryParse(
                                                "PL",
                                                holder.getValue().at("/krs/krs").asText())
                                        .orElse(null))))
                .toList();
    }

    private static Optional<String> text(JsonNode node) {
        return Optional.of(node)
                .filter(JsonNode::isTextual)
                .map(value -> value.asText().strip())
                .filter(value -> !Words.spaced(value).isEmpty());
    }
}

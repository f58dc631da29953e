package dev.breakwater.clients.gleif;

import static dev.breakwater.clients.http.WireJson.orEmpty;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.LeiRecord;
import dev.breakwater.api.fact.LeiRecords;
import dev.breakwater.api.fact.Parent;
import dev.breakwater.api.identifier.Lei;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.http.WireJson;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

final class GleifMapper {
    /** Numbers without a check digit collide with those of charity and fund registers in the same country. */
    private static final Map<String, Set<String>> COMPANY_REGISTERS = Map.of(
            "GB", Set.of("RA000585", "RA000586", "RA000587"),
            "CZ", Set.of("RA000163", "RA000168"),
            "IE", Set.of("RA000402"),
            "NL", Set.of("RA000463"),
            "PL", Set.of("RA000484"),
            "SK", Set.of("RA000526"));

    private GleifMapper() {}

    static Result<LeiRecords> record(Lei asked, GleifWire.One reply) {
        return reply.data().attributes().lei().equalsIgnoreCase(asked.value())
                ? Result.answered(new LeiRecords(List.of(entry(reply.data())), false))
                : Result.failed(Outcome.BAD_REPLY, "the reply is about another LEI");
    }

    static Result<LeiRecords> records(GleifWire.Many reply, Predicate<Company> wanted) {
        List<LeiRecord> records = reply.data().stream()
                .map(GleifMapper::entry)
                .filter(entry -> wanted.test(entry.company()))
                .toList();
        boolean truncated = reply.links() != null && reply.links().next() != null;
        if (records.isEmpty()) {
            return truncated
                    ? Result.failed(Outcome.BAD_REPLY, "other companies filled the first page")
                    : Result.notFound();
        }
        return Result.answered(new LeiRecords(records, truncated));
    }

    static Result<Parent> parent(GleifWire.One reply) {
        return Result.answered(new Parent(company(reply.data().attributes()), null));
    }

    static Result<Parent> noParent(GleifWire.NoParent reply) {
        return Result.answered(new Parent(null, reply.data().attributes().reason()));
    }

    private static LeiRecord entry(GleifWire.Entry entry) {
        GleifWire.Attributes attributes = entry.attributes();
        GleifWire.Successor successor = attributes.entity().successorEntity();
        GleifWire.Relationships related = entry.relationships();
        return new LeiRecord(
                Lei.parse(attributes.lei()).value(),
                company(attributes),
                attributes.registration().status(),
                successor == null ? null : successor.lei(),
                related == null
                        ? List.of()
                        : Stream.concat(link("direct", related.direct()), link("ultimate", related.ultimate()))
                                .toList());
    }

    private static Stream<LeiRecord.ParentLink> link(String level, GleifWire.@Nullable Related related) {
        return related == null
                        || (related.links().record() == null && related.links().exception() == null)
                ? Stream.empty()
                : Stream.of(new LeiRecord.ParentLink(level, related.links().record() != null));
    }

    private static Company company(GleifWire.Attributes attributes) {
        GleifWire.Entity entity = attributes.entity();
        GleifWire.Address address = entity.legalAddress();
        return new Company(
                entity.legalName().name(),
                Stream.concat(
                                orEmpty(entity.otherNames()).stream(),
                                orEmpty(entity.transliteratedOtherNames()).stream())
                        .map(GleifWire.Name::name)
                        .toList(),
                address.country(),
                number(entity, attributes.registration()),
                switch (entity.status()) {
                    case "ACTIVE" -> CompanyStatus.ACTIVE;
                    case "INACTIVE" -> CompanyStatus.DISSOLVED;
                    case null, default -> CompanyStatus.UNKNOWN;
                },
                address.city(),
                WireJson.joined(
                        String.join(", ", orEmpty(address.addressLines())), address.postalCode(), address.city()),
                attributes.lei(),
                null);
    }

    /**
     * The company's register number. For a fund or a branch, {@code validatedAs} is ignored: it may be the parent's
     * number.
     */
    private static @Nullable String number(GleifWire.Entity entity, GleifWire.Registration registration) {
        String country = entity.legalAddress().country();
        return numberAt(country, entity.registeredAt(), entity.registeredAs())
                .or(() -> "FUND".equals(entity.category()) || "BRANCH".equals(entity.category())
                        ? Optional.empty()
                        : numberAt(country, registration.validatedAt(), registration.validatedAs()))
                .map(RegistrationNumber::toString)
                .orElse(null);
    }

    private static Optional<RegistrationNumber> numberAt(
            String country, GleifWire.@Nullable Authority authority, @Nullable String text) {
        Set<String> registers = COMPANY_REGISTERS.get(country);
        String id = authority == null ? null : authority.id();
        return registers != null && id != null && !registers.contains(id)
                ? Optional.empty()
                : RegistrationNumber.tryParse(country, text);
    }
}

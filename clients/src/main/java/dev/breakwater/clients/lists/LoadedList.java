package dev.breakwater.clients.lists;

import static java.util.stream.Collectors.joining;

import dev.breakwater.api.fact.Edition;
import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.BirthDate;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.identifier.Lei;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.Name;
import dev.breakwater.api.name.NameMatch;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One edition of one list, ready to search. It never changes, so a new edition replaces it in one step. */
final class LoadedList {
    private static final double OTHER_BIRTH_DATE = 0.15;

    /** A sole trader bears a person's name, and a caller can mistake the kind. Across kinds, only a close match counts. */
    private static final double ACROSS_KINDS = 0.95;

    private record Listed(ListEntry entry, ListEntry.Alias alias) {}

    final OfficialList list;
    final Edition edition;

    /** The day of publication, in the publisher's own time zone. */
    final @Nullable LocalDate publishedOn;

    final int size;
    private final List<Listed> listed;
    private final NameIndex index;
    private final Map<String, List<ListEntry>> byIdentifier = new HashMap<>();

    /** A subject, prepared once for all lists. */
    record Query(
            Subject subject,
            List<NameIndex.Query> names,
            List<Name> asOtherKind,
            Optional<BirthDate> born,
            Optional<RegistrationNumber> number) {
        static Query of(Subject subject) {
            return new Query(
                    subject,
                    subject.names().stream()
                            .map(name -> NameIndex.Query.of(parse(name, subject.kind() == Party.Kind.PERSON)))
                            .toList(),
                    subject.names().stream()
                            .map(name -> parse(name, subject.kind() != Party.Kind.PERSON))
                            .toList(),
                    Optional.ofNullable(subject.birthDate()).flatMap(BirthDate::read),
                    RegistrationNumber.tryParse(subject.country(), subject.registrationNumber())
                            .filter(RegistrationNumber::isNational));
        }
    }

    LoadedList(OfficialList list, OfficialList.Content content, String sha256) {
        this.list = list;
        OffsetDateTime published = content.published();
        this.edition = new Edition(list.id(), published == null ? null : published.toInstant(), sha256);
        this.publishedOn = published == null ? null : published.toLocalDate();
        this.size = content.entries().size();
        this.listed = content.entries().stream()
                .flatMap(entry -> entry.aliases().stream().map(alias -> new Listed(entry, alias)))
                .toList();
        this.index = new NameIndex(listed.stream().map(name -> parse(name.alias.name(), name.entry.isPerson())));
        content.entries()
                .forEach(entry -> entry.identifiers()
                        .forEach(id -> byIdentifier
                                .computeIfAbsent(key(id), first -> new ArrayList<>())
                                .add(entry)));
    }

    /** Each entry that matches, once, under its best name. */
    Collection<Hit> hits(Query query) {
        Map<String, Hit> hits = new HashMap<>();
        Consumer<Hit> keepBest =
                hit -> hits.merge(hit.entryId(), hit, (one, other) -> other.score() > one.score() ? other : one);
        query.number.ifPresent(number -> byIdentifier(
                        key(number),
                        number.value(),
                        query.subject.countryAndNumber().orElseThrow(),
                        query)
                .forEach(keepBest));
        Optional.ofNullable(query.subject.lei())
                .ifPresent(lei -> byIdentifier(lei, lei, lei, query).forEach(keepBest));
        for (int i = 0; i < query.names.size(); i++) {
            NameIndex.Query given = query.names.get(i);
            Name asOtherKind = query.asOtherKind.get(i);
            index.candidates(given).stream()
                    .forEach(number -> match(given.name(), asOtherKind, index.name(number))
                            .flatMap(match -> judge(listed.get(number), match, query))
                            .ifPresent(keepBest));
        }
        return hits.values();
    }

    private Stream<Hit> byIdentifier(String key, String value, String detail, Query query) {
        return byIdentifier.getOrDefault(key, List.of()).stream()
                .map(entry -> hit(
                        entry,
                        1,
                        "The list gives the same identifier, " + key + ".",
                        query,
                        List.of(value),
                        List.of(detail)));
    }

    private static Optional<NameMatch> match(Name given, Name asOtherKind, Name candidate) {
        if (given.isPerson() == candidate.isPerson()) {
            return NameMatch.of(given, candidate);
        }
        return given.distinctiveParts() < 2 || given.distinctiveParts() != candidate.distinctiveParts()
                ? Optional.empty()
                : NameMatch.of(asOtherKind, candidate).filter(match -> match.score() >= ACROSS_KINDS);
    }

    /** A birth date can support a weak alias, or lower a rank. It never makes a hit, and never hides one. */
    private Optional<Hit> judge(Listed name, NameMatch match, Query query) {
        List<BirthDate> births = name.entry.births();
        Optional<Boolean> agrees = query.born
                .filter(born -> !births.isEmpty())
                .map(born -> births.stream().anyMatch(born::overlaps));
        if (name.alias.weak() && !agrees.orElse(false)) {
            return Optional.empty();
        }
        String birth = agrees.map(same -> same
                        ? " The birth date agrees."
                        : " The birth date conflicts: the list gives "
                                + births.stream().map(BirthDate::text).collect(joining(", ")) + ".")
                .orElse("");
        String reason = "Listed as %s%s: %s%s"
                .formatted(name.alias.name(), name.alias.weak() ? ", a weak alias" : "", match.reason(), birth);
        return Optional.of(hit(
                name.entry,
                match.score() - (agrees.orElse(true) ? 0 : OTHER_BIRTH_DATE),
                reason,
                query,
                List.of(),
                name.alias.weak() ? List.of(Subject.BIRTH_DATE) : List.of()));
    }

    /** Only an identifier that is the subject's own is passed on, so that nothing else can be taken for proof. */
    private Hit hit(
            ListEntry entry, double score, String reason, Query query, List<String> proof, List<String> restsOn) {
        return new Hit(
                list.id(),
                entry.id(),
                entry.aliases().isEmpty()
                        ? entry.id()
                        : entry.aliases().getFirst().name(),
                Math.round(score * 100) / 100.0,
                String.join(", ", entry.programmes()),
                reason,
                List.of(Hit.Risk.SANCTIONED),
                List.of("sanction"),
                List.of(list.id()),
                entry.births().stream().map(BirthDate::text).toList(),
                proof.isEmpty() || query.subject.country() == null ? List.of() : List.of(query.subject.country()),
                proof,
                edition,
                restsOn);
    }

    private static String key(ListEntry.Identifier id) {
        return InvalidInput.ifValid(() -> Lei.parse(id.value()).value())
                .or(() -> RegistrationNumber.tryParse(id.country(), id.value()).map(LoadedList::key))
                .orElse("");
    }

    private static String key(RegistrationNumber number) {
        return number.country() + " " + number.value();
    }

    private static Name parse(String name, boolean isPerson) {
        return isPerson ? Name.person(name) : Name.company(name);
    }
}

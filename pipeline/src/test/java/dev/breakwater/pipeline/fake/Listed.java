package dev.breakwater.pipeline.fake;

import dev.breakwater.api.fact.Edition;
import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.name.Words;
import java.util.List;
import java.util.Optional;

/** A record on a fake list. It matches a subject with the same name, or with one of its identifiers. */
public record Listed(String name, Hit.Risk risk, String programme, List<String> birthDates, List<String> identifiers) {
    public static Listed sanctioned(String name, String... identifiers) {
        return new Listed(name, Hit.Risk.SANCTIONED, "A", List.of(), List.of(identifiers));
    }

    public static Listed political(String name) {
        return new Listed(name, Hit.Risk.POLITICAL, "A", List.of(), List.of());
    }

    /** A weak match for anyone with a birth date, and an exact one for its own name. */
    public static Listed resemblingEveryone(String name) {
        return sanctioned(name, Subject.BIRTH_DATE);
    }

    public Listed born(String date) {
        return new Listed(name, risk, programme, List.of(date), identifiers);
    }

    public Listed under(String otherProgramme) {
        return new Listed(name, risk, otherProgramme, birthDates, identifiers);
    }

    /** {@code edition} is null for a service that names none. */
    static List<Hit> hits(List<Listed> records, Subject subject, String list, Edition edition) {
        return records.stream()
                .flatMap(record -> record.hit(subject, list, edition).stream())
                .toList();
    }

    private Optional<Hit> hit(Subject subject, String list, Edition edition) {
        boolean byName = subject.names().stream().map(Words::key).anyMatch(Words.key(name)::equals);
        List<String> byIdentifier = subject.details().stream()
                .filter(detail -> identifiers.stream().anyMatch(detail::endsWith))
                .toList();
        return !byName && byIdentifier.isEmpty()
                ? Optional.empty()
                : Optional.of(new Hit(
                        list,
                        risk + " " + name,
                        name,
                        byName || !byIdentifier.contains(Subject.BIRTH_DATE) ? 1 : 0.8,
                        programme,
                        null,
                        List.of(risk),
                        List.of(),
                        List.of(list),
                        birthDates,
                        List.of("FR"),
                        identifiers,
                        edition,
                        byName ? null : byIdentifier));
    }
}

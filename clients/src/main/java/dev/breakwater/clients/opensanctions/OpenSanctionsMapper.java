package dev.breakwater.clients.opensanctions;

import static dev.breakwater.clients.http.WireJson.orEmpty;

import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

final class OpenSanctionsMapper {
    private OpenSanctionsMapper() {}

    static OpenSanctionsApi.Batch batch(List<Subject> subjects) {
        Map<String, OpenSanctionsApi.Query> queries = new LinkedHashMap<>();
        subjects.forEach(subject -> queries.put(key(queries.size()), query(subject)));
        return new OpenSanctionsApi.Batch(queries);
    }

    static Result<List<Result<Screening>>> screenings(List<Subject> subjects, OpenSanctionsWire.Responses reply) {
        List<Result<Screening>> results = IntStream.range(0, subjects.size())
                .mapToObj(i -> screening(subjects.get(i), reply.responses().get(key(i))))
                .toList();
        return results.stream().allMatch(Result.Failed.class::isInstance)
                ? results.getFirst().unanswered()
                : Result.answered(results);
    }

    private static String key(int index) {
        return "q" + (index + 1);
    }

    private static OpenSanctionsApi.Query query(Subject subject) {
        Map<String, List<String>> properties = new LinkedHashMap<>();
        BiConsumer<String, @Nullable String> add = (property, value) -> {
            if (value != null) {
                properties.put(property, List.of(value));
            }
        };
        properties.put("name", subject.names());
        if (subject.kind() == Party.Kind.PERSON) {
            add.accept("birthDate", subject.birthDate());
            return new OpenSanctionsApi.Query("Person", properties);
        }
        add.accept(
                "jurisdiction",
                subject.country() == null ? null : subject.country().toLowerCase(Locale.ROOT));
        add.accept("registrationNumber", subject.registrationNumber());
        add.accept("leiCode", subject.lei());
        return new OpenSanctionsApi.Query("Company", properties);
    }

    private static Result<Screening> screening(Subject subject, OpenSanctionsWire.@Nullable Answer answer) {
        if (answer == null || answer.results() == null || (answer.status() != null && answer.status() != 200)) {
            return Result.failed(Outcome.BAD_REPLY, "the reply has no result for a name");
        }
        List<Hit> hits = answer.results().stream()
                .filter(OpenSanctionsWire.Match::match)
                .map(match -> hit(subject, match))
                .filter(hit -> !hit.risks().isEmpty())
                .toList();
        if (!echoesEveryName(subject, answer.query())) {
            String cause = "a name did not reach the matcher";
            return hits.isEmpty()
                    ? Result.failed(Outcome.BAD_REPLY, cause)
                    : Result.answered(new Screening(hits, cause));
        }
        boolean cutOff = answer.total() != null
                && answer.total().value() > answer.results().size();
        return Result.answered(new Screening(hits, cutOff ? "more records match than the reply holds" : null));
    }

    /**
     * If the server drops a name, it finds nothing, just as for a clean name. Only its copy of the query shows that.
     */
    private static boolean echoesEveryName(Subject subject, OpenSanctionsWire.@Nullable Echo echo) {
        return echo != null
                && echo.properties() != null
                && orEmpty(echo.properties().name()).stream()
                        .map(Words::key)
                        .toList()
                        .containsAll(subject.names().stream().map(Words::key).toList());
    }

    private static Hit hit(Subject subject, OpenSanctionsWire.Match match) {
        OpenSanctionsWire.Properties properties = match.properties();
        List<String> topics = orEmpty(properties.topics());
        List<String> countries =
                orEmpty(properties.jurisdiction() != null ? properties.jurisdiction() : properties.country());
        return new Hit(
                orEmpty(match.datasets()).stream().findFirst().orElse("opensanctions"),
                match.id(),
                match.caption(),
                match.score(),
                String.join(", ", orEmpty(properties.programId())),
                null,
                Topics.risks(topics, subject.kind(), Boolean.TRUE.equals(match.target())),
                topics,
                orEmpty(match.datasets()),
                orEmpty(properties.birthDate()),
                countries.stream()
                        .map(country -> country.toUpperCase(Locale.ROOT))
                        .toList(),
                Stream.of(
                                orEmpty(properties.registrationNumber()),
                                orEmpty(properties.leiCode()),
                                orEmpty(properties.vatCode()))
                        .flatMap(List::stream)
                        .toList(),
                null,
                sharedIdentifiers(subject, properties));
    }

    /**
     * The subject's identifiers that the record also has. Like the matcher, this ignores their type, country and
     * prefix.
     */
    private static List<String> sharedIdentifiers(Subject subject, OpenSanctionsWire.Properties record) {
        List<String> listed = Stream.of(
                        orEmpty(record.registrationNumber()),
                        orEmpty(record.leiCode()),
                        orEmpty(record.vatCode()),
                        orEmpty(record.taxNumber()),
                        orEmpty(record.idNumber()),
                        orEmpty(record.innCode()),
                        orEmpty(record.ogrnCode()))
                .flatMap(List::stream)
                .map(Words::key)
                .toList();
        Predicate<@Nullable String> isListed = own -> own != null
                && listed.stream()
                        .anyMatch(
                                identifier -> identifier.contains(Words.key(own).replaceFirst("^0+", "")));
        return Stream.concat(
                        subject
                                .countryAndNumber()
                                .filter(number -> isListed.test(subject.registrationNumber()))
                                .stream(),
                        Stream.ofNullable(subject.lei()).filter(isListed))
                .toList();
    }
}

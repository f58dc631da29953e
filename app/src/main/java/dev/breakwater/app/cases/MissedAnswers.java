package dev.breakwater.app.cases;

import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Outcome;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** The spans in which cases got no answer from a source. An outage touched the cases whose spans overlap it. */
public final class MissedAnswers {
    /**
     * The cases that the outage with the given id touched. No pass lasts an hour. Cases search the lists together, and
     * miss one of them only once it is held or its copy is unusable.
     */
    public static final String TOUCHED = """
            select s.investigation_id from outage o
            join missed_answer s on s.source = case when o.source like 'lists-%' then 'lists' else o.source end
            where o.id = ?
                and s.ended_at >= case when o.source like 'lists-%' and o.outcome <> 'BREAKER_OPEN' then o.unusable_from else o.started_at end
                and s.ended_at <= coalesce(o.ended_at + 3600000, 9000000000000000) and s.started_at <= coalesce(o.ended_at, s.started_at)""";

    private MissedAnswers() {}

    static void add(Handle handle, Report report) {
        report.checks().values().stream()
                .flatMap(check -> check.attempts().stream())
                .filter(attempt -> attempt.cause() != null
                        && attempt.outcome() != Outcome.NOT_CONFIGURED
                        && attempt.outcome() != Outcome.REFUSED)
                .flatMap(attempt -> Stream.of(attempt.source(), attempt.breaker())
                        .distinct()
                        .map(name -> Map.entry(name, attempt)))
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())))
                .forEach((source, attempts) -> handle.execute(
                        "insert into missed_answer (investigation_id, source, started_at, ended_at) values (?, ?, ?, ?) on conflict do nothing",
                        report.id(),
                        source,
                        attempts.stream()
                                .mapToLong(attempt -> attempt.at().toEpochMilli())
                                .min()
                                .orElseThrow(),
                        attempts.stream()
                                .mapToLong(attempt -> attempt.at().toEpochMilli() + attempt.millis())
                                .max()
                                .orElseThrow()));
    }
}

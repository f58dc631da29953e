package dev.breakwater.app.console;

import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.Report;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Lays a report's attempts on one axis. A healed report has calls that are days apart, so idle time is cut out. */
public final class Timeline {
    private static final long LONGEST_IDLE_MILLIS = 1000;
    private static final double PERCENT_FOR_A_CUT = 4;
    private static final double NARROWEST_PERCENT = 0.8;

    /** A stretch of time with calls in it. */
    public record Stretch(Instant start, long millis) {}

    /** Where an attempt is drawn, as SVG lengths. */
    public record Bar(String x, String width) {}

    /** The attempts of one check that went to one source and ended alike. */
    public record Lane(Check.AttemptSummary first, int attempts, long slowestMillis, List<Bar> bars) {}

    private final List<Stretch> stretches = new ArrayList<>();
    private final double percentForACut;
    private final double percentPerMilli;

    public Timeline(Report report) {
        report.checks().values().stream()
                .flatMap(check -> check.attempts().stream())
                .sorted(Comparator.comparing(Check.AttemptSummary::at))
                .forEach(this::cover);
        int cuts = Math.max(1, stretches.size() - 1);
        percentForACut = stretches.size() > 1 ? Math.min(PERCENT_FOR_A_CUT, 40.0 / cuts) : 0;
        percentPerMilli = (100 - NARROWEST_PERCENT - percentForACut * cuts)
                / Math.max(1, stretches.stream().mapToLong(Stretch::millis).sum());
    }

    public List<Stretch> stretches() {
        return stretches;
    }

    /** Where idle time was cut out. */
    public List<String> cuts() {
        return stretches.stream()
                .skip(1)
                .map(later -> percent(position(later.start) - percentForACut / 2))
                .toList();
    }

    /** In the order of the tiers. */
    public List<Lane> lanes(Check check) {
        return check.attempts().stream()
                .collect(Collectors.groupingBy(
                        attempt -> List.of(attempt.source(), attempt.outcome()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(alike -> new Lane(
                        alike.getFirst(),
                        alike.size(),
                        alike.stream()
                                .mapToLong(Check.AttemptSummary::millis)
                                .max()
                                .orElseThrow(),
                        alike.stream().map(this::bar).distinct().toList()))
                .toList();
    }

    private void cover(Check.AttemptSummary attempt) {
        long offset = stretches.isEmpty()
                ? 0
                : Duration.between(stretches.getLast().start, attempt.at()).toMillis();
        if (stretches.isEmpty() || offset > stretches.getLast().millis + LONGEST_IDLE_MILLIS) {
            stretches.add(new Stretch(attempt.at(), attempt.millis()));
        } else {
            Stretch last = stretches.removeLast();
            stretches.add(new Stretch(last.start, Math.max(last.millis, offset + attempt.millis())));
        }
    }

    private Bar bar(Check.AttemptSummary attempt) {
        return new Bar(
                percent(position(attempt.at())),
                percent(Math.max(NARROWEST_PERCENT, attempt.millis() * percentPerMilli)));
    }

    private double position(Instant time) {
        double start = 0;
        for (Stretch stretch : stretches) {
            long offset = Duration.between(stretch.start, time).toMillis();
            if (offset <= stretch.millis) {
                return start + offset * percentPerMilli;
            }
            start += stretch.millis * percentPerMilli + percentForACut;
        }
        return start;
    }

    private static String percent(double value) {
        return String.format(Locale.ROOT, "%.1f%%", value);
    }
}

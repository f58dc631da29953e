package dev.breakwater.app.console;

import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Report;
import dev.breakwater.pipeline.judge.Changes;
import java.util.ArrayList;
import java.util.List;

/**
 * What has happened to a case since its page was opened.
 *
 * @param details the gravest first
 */
public record News(String id, String headline, List<String> details) {
    private static final int MOST_DETAILS = 3;

    /** Several versions may have arrived, so the newest is compared with the one that is being read. */
    static News ofVersion(Report seen, Report newest, List<Decision> unseen) {
        List<String> changes =
                Changes.between(seen, newest).stream().map(Format::change).toList();
        List<String> details = new ArrayList<>(changes.subList(0, Math.min(MOST_DETAILS, changes.size())));
        if (changes.size() > MOST_DETAILS) {
            details.add("And %s.".formatted(Format.count(changes.size() - MOST_DETAILS, "more change")));
        }
        unseen.stream().filter(entry -> entry.hit() == null).map(News::describe).forEach(details::add);
        return new News(newest.id(), "Version %d has arrived.".formatted(newest.version()), details);
    }

    static News ofDecisions(String id, List<Decision> unseen) {
        return new News(
                id,
                unseen.size() == 1 ? "A decision has been recorded." : "Decisions have been recorded.",
                unseen.stream().map(News::describe).toList());
    }

    private static String describe(Decision entry) {
        return "%s by %s.".formatted(Label.of(entry.kind()).text(), entry.by());
    }
}

package dev.breakwater.pipeline.judge;

import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.ListHit;
import dev.breakwater.api.report.MediaLead;
import dev.breakwater.api.report.RecordFinding;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The findings of the next version. Missing evidence never lowers risk: an earlier finding stays until it has ended. */
final class StandingFindings {
    private StandingFindings() {}

    /** {@code carriedOver} are confirmed hits on these parties, and what other cases of the company have found. */
    static List<Finding> of(Draft draft, List<Finding> previous, List<Finding> carriedOver) {
        List<Finding> earlier =
                Stream.concat(previous.stream(), carriedOver.stream()).toList();
        List<Finding> all = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        draft.checks().forEach((check, learned) -> {
            List<Finding> before =
                    earlier.stream().filter(finding -> finding.check() == check).toList();
            if (before.isEmpty() && learned.findings().isEmpty()) {
                return;
            }
            Stream.of(
                            onRecords(
                                    only(RecordFinding.class, learned.findings()),
                                    only(RecordFinding.class, before),
                                    only(SearchDone.OfRecord.class, learned.searches())),
                            new StandingHits(
                                            check, draft.everyone(), only(SearchDone.OfLists.class, learned.searches()))
                                    .of(only(ListHit.class, learned.findings()), only(ListHit.class, before)),
                            inMedia(only(MediaLead.class, learned.findings()), only(MediaLead.class, before)))
                    .flatMap(List::stream)
                    .forEach(finding -> all.add(finding.with(lastingId(finding, previous, ids), null)));
        });
        return all;
    }

    /**
     * An earlier finding ends when its source, or a higher tier that publishes such facts, has looked again. Until then
     * it keeps its place against a lower tier's, which that tier could otherwise withdraw.
     */
    private static List<RecordFinding> onRecords(
            List<RecordFinding> raised, List<RecordFinding> earlier, List<SearchDone.OfRecord> searches) {
        Map<RecordFinding.Concern, RecordFinding> standing = new EnumMap<>(RecordFinding.Concern.class);
        raised.forEach(finding -> standing.put(finding.concern(), finding));
        earlier.stream()
                .filter(finding -> searches.stream().noneMatch(search -> search.ends(finding)))
                .toList()
                .reversed()
                .forEach(finding -> standing.put(finding.concern(), finding));
        return List.copyOf(standing.values());
    }

    /** Search results come and go, so only a person ends a lead. */
    private static List<MediaLead> inMedia(List<MediaLead> raised, List<MediaLead> earlier) {
        List<MediaLead> standing = new ArrayList<>();
        for (MediaLead lead : Stream.concat(earlier.stream(), raised.stream()).toList()) {
            IntStream.range(0, standing.size())
                    .filter(i -> Findings.continues(standing.get(i), lead))
                    .findFirst()
                    .ifPresentOrElse(i -> standing.set(i, newerOf(standing.get(i), lead)), () -> standing.add(lead));
        }
        return standing;
    }

    private static MediaLead newerOf(MediaLead known, MediaLead other) {
        return other.source().equals(known.source()) && other.at().isAfter(known.at()) ? other : known;
    }

    private static String lastingId(Finding finding, List<Finding> previous, Set<String> taken) {
        String id = previous.stream()
                .filter(earlier -> Findings.continues(earlier, finding))
                .findFirst()
                .orElse(finding)
                .id();
        // A hit can split in two, when a list's new birth date shows that its records are two people's.
        while (!taken.add(id)) {
            id = Findings.id(id);
        }
        return id;
    }

    private static <T> List<T> only(Class<T> type, List<?> items) {
        return items.stream().filter(type::isInstance).map(type::cast).toList();
    }
}

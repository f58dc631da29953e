package dev.breakwater.pipeline.judge;

import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.identifier.BirthDate;
import dev.breakwater.api.name.Name;
import dev.breakwater.api.name.NameMatch;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.ListHit.Sighting;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Whether two lists' records describe one listed person or company. */
final class ListedRecords {
    private ListedRecords() {}

    /** Enough to show them side by side, for one decision: like names, and no conflict of birth dates. */
    static boolean mayBeOne(Sighting one, Sighting other) {
        if (one.isOnListOf(other)) {
            return one.isRecordOf(other);
        }
        List<BirthDate> births = births(one.hit());
        List<BirthDate> others = births(other.hit());
        return shareAnIdentifier(one.hit(), other.hit())
                || (haveLikeNames(one.hit(), other.hit())
                        && (births.isEmpty()
                                || others.isEmpty()
                                || births.stream()
                                        .anyMatch(born -> others.stream().anyMatch(born::overlaps))));
    }

    /** Enough for a decision on the record that was {@code seen} to hold for one that nobody has looked at. */
    static boolean areOne(Sighting seen, Sighting unseen) {
        if (seen.isOnListOf(unseen)) {
            return seen.isRecordOf(unseen);
        }
        List<BirthDate> births = births(seen.hit());
        List<BirthDate> others = births(unseen.hit());
        return shareAnIdentifier(seen.hit(), unseen.hit())
                || (haveLikeNames(seen.hit(), unseen.hit())
                        && others.stream().anyMatch(BirthDate::isOneDay)
                        && others.stream()
                                .allMatch(born -> births.stream()
                                        .anyMatch(known -> known.from().equals(born.from())
                                                && known.to().equals(born.to()))));
    }

    /** Compares whatever a report shows of the record. The score and its reason are ours. */
    static boolean isUnchanged(Hit then, Hit now) {
        return content(then).equals(content(now));
    }

    private static List<Set<String>> content(Hit hit) {
        return Stream.of(
                        List.of(hit.name()),
                        List.of(hit.programme()),
                        hit.topics(),
                        hit.lists(),
                        hit.birthDates(),
                        hit.countries(),
                        hit.identifiers())
                .map(Set::copyOf)
                .toList();
    }

    private static boolean haveLikeNames(Hit one, Hit other) {
        return Stream.<Function<String, Name>>of(Name::person, Name::company)
                .anyMatch(read -> NameMatch.of(read.apply(one.name()), read.apply(other.name()))
                        .isPresent());
    }

    private static boolean shareAnIdentifier(Hit one, Hit other) {
        return one.identifiers().stream()
                .map(Words::key)
                .anyMatch(key -> !key.isEmpty()
                        && other.identifiers().stream().map(Words::key).anyMatch(key::equals));
    }

    private static List<BirthDate> births(Hit hit) {
        return hit.birthDates().stream()
                .flatMap(text -> BirthDate.read(text).stream())
                .toList();
    }
}

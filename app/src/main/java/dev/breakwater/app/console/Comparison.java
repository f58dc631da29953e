package dev.breakwater.app.console;

import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.PartialDate;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.ListHit;
import dev.breakwater.api.report.Report;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a hit, with our party beside the listed record.
 *
 * @param remark how the two sides relate, where that can be told
 */
public record Comparison(
        String aspect,
        List<String> ours,
        List<String> listed,
        @Nullable Label remark) {

    /** A party that a source lists and the caller declares has two entries, and our side shows both. */
    public static List<Comparison> of(ListHit finding, Hit hit, Report report) {
        List<Party> parties = report.everyone().stream()
                .filter(party -> finding.party().equals(party.id()))
                .toList();
        List<String> born = each(parties, party -> Stream.ofNullable(party.birthDate()));
        return Stream.of(
                        new Comparison("Name", finding.names(), List.of(hit.name()), null),
                        new Comparison("Born", born, hit.birthDates(), births(born, hit.birthDates())),
                        new Comparison(
                                "Country",
                                each(
                                        parties,
                                        party -> Optional.ofNullable(party.country()).map(Format::country).stream()),
                                hit.countries().stream().map(Format::country).toList(),
                                null),
                        new Comparison(
                                "Identifiers",
                                each(
                                        parties,
                                        party -> Stream.concat(
                                                Stream.ofNullable(party.registrationNumber()),
                                                Stream.ofNullable(party.lei()))),
                                hit.identifiers(),
                                finding.kind() == Finding.Kind.SANCTIONS_CONFIRMED
                                                && !hit.identifiers().isEmpty()
                                        ? new Label("Same", Label.Tone.WARNING)
                                        : null),
                        new Comparison(
                                "Standing",
                                each(
                                        parties,
                                        party -> Stream.concat(
                                                party.roles().stream(),
                                                party.declared()
                                                        ? Stream.of("Declared by the requester")
                                                        : Stream.empty())),
                                Stream.concat(
                                                hit.risks().stream().map(Format::risk),
                                                Stream.of(hit.programme()).filter(text -> !text.isEmpty()))
                                        .toList(),
                                null))
                .filter(line -> !line.ours.isEmpty() || !line.listed.isEmpty())
                .toList();
    }

    private static List<String> each(List<Party> parties, Function<Party, Stream<String>> values) {
        return parties.stream().flatMap(values).distinct().toList();
    }

    /** A date that the list gives as a range or a guess is left to the reader. */
    private static @Nullable Label births(List<String> ours, List<String> listed) {
        if (ours.stream()
                .anyMatch(our -> listed.stream()
                        .anyMatch(their -> PartialDate.orUnknown(their) != null && PartialDate.agree(our, their)))) {
            return new Label("Agrees", Label.Tone.WARNING);
        }
        return ours.isEmpty()
                        || listed.isEmpty()
                        || listed.stream().anyMatch(their -> PartialDate.orUnknown(their) == null)
                ? null
                : new Label("Differs", Label.Tone.QUIET);
    }
}

package dev.breakwater.pipeline.check;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.CompanyId;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.PartyFinding;
import dev.breakwater.api.report.Report;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The newest report of another case of the same company. What it learned after this case last read the company's record
 * must not be ignored here.
 *
 * @param since when this case last read the record
 */
public record OtherCase(Report report, Instant since) {
    /** {@code own} is this case's newest version, if it has one. */
    public static Optional<OtherCase> of(@Nullable CompanyId company, @Nullable Report own, EarlierReports store) {
        return Optional.ofNullable(company)
                .flatMap(id -> store.newestOf(id, own == null ? "" : own.id()))
                .map(report -> new OtherCase(report, own == null ? Instant.EPOCH : recordReadAt(own)));
    }

    public Instant recordReadAt() {
        return recordReadAt(report);
    }

    /** Whether it has read the record later, and found another status or name, or a party whom {@code own} lacks. */
    public boolean overtakes(Report own) {
        Set<String> known = own.everyone().stream()
                .flatMap(party -> party.names().stream())
                .map(Words::key)
                .collect(Collectors.toSet());
        return recordReadAt().isAfter(since)
                && (report.company().status() != own.company().status()
                        || Stream.concat(
                                        Stream.ofNullable(report.company().name()),
                                        report.parties().stream()
                                                .filter(party -> !party.declared())
                                                .map(Party::name))
                                .anyMatch(name -> !known.contains(Words.key(name))));
    }

    /** Its owners and anyone with an open hit, whom this case's sources may never name. Other officers are asked for. */
    public List<Party> partiesToKeep() {
        return report.parties().stream()
                .filter(party -> hasOpenHit(party)
                        || party.ties().stream().anyMatch(tie -> tie.relation() == Party.Relation.OWNER))
                .map(party -> party.withId(null)
                        .withTies(party.ties().stream()
                                .filter(tie -> tie.at().isAfter(since))
                                .toList()))
                .filter(party -> !party.ties().isEmpty())
                .toList();
    }

    private boolean hasOpenHit(Party party) {
        return report.findings().stream()
                .anyMatch(finding ->
                        finding instanceof PartyFinding hit && hit.party().equals(party.id()));
    }

    private static Instant recordReadAt(Report report) {
        return report.check(CheckId.IDENTITY).map(Check::asOf).orElse(Instant.EPOCH);
    }
}

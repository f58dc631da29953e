package dev.breakwater.pipeline.check;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.CompanyId;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.Observation;
import dev.breakwater.api.source.Source;
import dev.breakwater.pipeline.ask.Inquiry;
import dev.breakwater.pipeline.judge.Shortfall;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The company's current officers and owners: from its register, then from North Data. Names from a list that broke
 * off are kept, so that they are screened, but only a whole list closes the check.
 */
public final class PartiesCheck {
    private final Inquiry ask;
    private final Identity identity;
    private final Assessment check = new Assessment(CheckId.PARTIES);
    private final List<RosterReading> readings = new ArrayList<>();
    private final List<Party> rows = new ArrayList<>();

    private PartiesCheck(Identity identity, Inquiry ask) {
        this.identity = identity;
        this.ask = ask;
    }

    public static PartiesCheck run(Identity identity, OtherCases earlier, Inquiry ask, EarlierReports store) {
        var parties = new PartiesCheck(identity, ask);
        CompanyQuery query = identity.query();
        if (query == null) {
            parties.check.gap(Shortfall.of(Gap.Kind.NO_ENTRY_FOR_OFFICERS)
                    .following(identity.assessment().gaps()));
        } else {
            parties.readTiers(query, store);
            List<Party> known = Stream.concat(
                            Stream.ofNullable(earlier.own()).flatMap(own -> own.parties().stream()),
                            earlier.parties().stream())
                    .toList();
            parties.readLowerTiers(query, known, earlier.withOwn());
            parties.noteUnnamed(known);
            parties.keepUnnamed(earlier.withOwn());
            parties.flagProceedings();
        }
        return parties;
    }

    public Assessment assessment() {
        return check;
    }

    /** As the sources give them, so one party may fill several. */
    public List<Party> rows() {
        return rows;
    }

    /** Names of the company that came with its parties. */
    public List<String> namesOfTheCompany() {
        return readings.stream().flatMap(RosterReading::namesOfTheCompany).toList();
    }

    /** Whether a source that can speak for this tie has been read in full since, so that its silence ends it. */
    public boolean supersedes(Party.Tie tie) {
        return readings.stream()
                .anyMatch(reading ->
                        reading.supersedes(tie, rank(reading.directory().id()) < rank(tie.source())));
    }

    private void readTiers(CompanyQuery query, EarlierReports store) {
        for (Directory directory : identity.directories()) {
            if (readings.isEmpty() || !settlesOfficers(readings.getLast())) {
                read(directory, query).everyone().forEach(rows::add);
            }
        }
        readings.forEach(reading -> reading.parts().forEach(part -> part.notes().forEach(check::note)));
        // Once a list has begun and broken off, nothing shows that another source has the missing names.
        if (readings.stream().anyMatch(this::settlesOfficers)
                && readings.stream().noneMatch(reading -> reading.namesOfficers() && !reading.isWhole())) {
            check.answeredBy(attempts().getLast());
            return;
        }
        // A directory that failed the search by name was not asked again, and its failure is the cause all the same.
        List<Attempt<?>> causes = Stream.concat(
                        identity.attempts().stream().filter(attempt -> rank(attempt.source()) < Integer.MAX_VALUE),
                        attempts().stream())
                .toList();
        check.gap(Shortfall.of(rows.isEmpty() ? Gap.Kind.OFFICERS_UNLISTED : Gap.Kind.OFFICERS_LISTED_IN_PART)
                .leftBy(causes));
        Instant now = ask.run().now();
        Optional.ofNullable(query.number())
                .flatMap(CompanyId::of)
                .flatMap(id -> store.answering(CheckId.PARTIES, id, now.minus(EarlierReports.MAX_AGE)))
                .ifPresent(stored -> {
                    check.usedStored(Gap.Kind.OFFICERS_FROM_STORE, stored, causes, now);
                    stored.parties().stream()
                            .filter(party -> !party.declared())
                            .forEach(party -> rows.add(party.withId(null)));
                });
    }

    /**
     * Only the source that named an owner or an insolvency can end that, so it is asked even behind a higher tier. So is
     * one whose owners came too late for their own pass.
     */
    private void readLowerTiers(CompanyQuery query, List<Party> known, List<Report> earlier) {
        Set<String> sources = Stream.of(
                        known.stream()
                                .flatMap(party -> party.ties().stream())
                                .filter(tie -> tie.relation() == Party.Relation.OWNER && !supersedes(tie))
                                .map(Party.Tie::source),
                        earlier.stream()
                                .flatMap(report -> report.findings().stream())
                                .filter(RecordAssessment::isProceeding)
                                .map(Finding::source),
                        ask.run()
                                .keptAnswers()
                                .filter(PartiesCheck::namesOwners)
                                .map(kept -> kept.attempt().source()))
                .flatMap(Function.identity())
                .collect(Collectors.toSet());
        for (Directory directory : identity.directories()) {
            if (sources.contains(directory.id())
                    && readings.stream()
                            .noneMatch(reading -> reading.directory().id().equals(directory.id()))) {
                read(directory, query).owners().forEach(rows::add);
            }
        }
    }

    /** A lower tier's "dissolved" excuses no officers of a company that its register calls active. */
    private boolean settlesOfficers(RosterReading reading) {
        return reading.settlesOfficers()
                || (reading.saysDissolved() && identity.company().status() == CompanyStatus.DISSOLVED);
    }

    /** An entry that was read for its parties can show an insolvency, of which the higher tier publishes nothing. */
    private void flagProceedings() {
        List<RosterReading> answered = readings.stream()
                .filter(reading -> reading.entry().value().isPresent())
                .toList();
        answered.stream()
                .filter(reading -> reading.directory().publishes().contains(Directory.Published.PROCEEDINGS))
                .findFirst()
                .filter(reading -> answered.indexOf(reading) > 0 && !reading.saysDissolved())
                .ifPresent(reading -> new RecordAssessment(identity.assessment(), reading.entry())
                        .assessProceedings(reading.entry().value().orElseThrow()));
    }

    private void noteUnnamed(List<Party> known) {
        // While a lower tier is down, its earlier names show which masks are new. Its outage is a gap of its own.
        boolean lowerTierFailed = readings.stream().skip(1).anyMatch(reading -> !reading.isWhole());
        List<Party> named = Stream.concat(
                        readings.stream().skip(1).flatMap(RosterReading::everyone),
                        known.stream().filter(party -> lowerTierFailed && !party.declared()))
                .toList();
        for (RosterReading reading : readings) {
            int masked = Parties.stillMasked(reading.masked(), named);
            if (masked > 0) {
                check.gap(unnamed(
                        Gap.Kind.NAMES_MASKED, masked, reading.directory().id()));
            }
            // No other source can supply a name that the register keeps secret.
            if (reading.withheld() > 0) {
                check.gap(Shortfall.of(Gap.Kind.NAMES_WITHHELD, reading.withheld())
                        .about(reading.directory().id()));
            }
        }
    }

    /** A source's outage does not reveal the names that it masked or withheld when it last answered. */
    private void keepUnnamed(List<Report> earlier) {
        Set<String> failed = Stream.concat(identity.attempts().stream(), attempts().stream())
                .filter(attempt -> attempt.failure().isPresent())
                .map(Attempt::source)
                .collect(Collectors.toSet());
        earlier.stream()
                .flatMap(report -> report.gaps().stream())
                .filter(gap -> gap.isOfUnnamedParties() && failed.contains(gap.subject()))
                .forEach(gap -> check.gap(unnamed(gap.kind(), "some", requireNonNull(gap.subject()))));
    }

    private Shortfall unnamed(Gap.Kind kind, Object howMany, String source) {
        return Shortfall.of(kind, howMany)
                .about(source)
                .following(List.of(Shortfall.of(kind).leftBy(attempts())));
    }

    private static boolean namesOwners(Observation<?> kept) {
        return kept.attempt()
                .value()
                .map(fact -> fact instanceof CompanyRecord entry ? entry.roster() : fact)
                .filter(fact ->
                        fact instanceof Roster roster && !roster.owners().isEmpty())
                .isPresent();
    }

    private RosterReading read(Directory directory, CompanyQuery query) {
        var reading = RosterReading.of(directory, query, ask);
        readings.add(reading);
        reading.attempts().forEach(check::tried);
        return reading;
    }

    private List<Attempt<?>> attempts() {
        return readings.stream().flatMap(reading -> reading.attempts().stream()).toList();
    }

    /** The place of a directory in the order of fallback. Any other source comes last. */
    private int rank(String source) {
        int place =
                ask.sources().directories().stream().map(Source::id).toList().indexOf(source);
        return place < 0 ? Integer.MAX_VALUE : place;
    }
}

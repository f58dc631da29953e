package dev.breakwater.app.rules;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.ListHit;
import dev.breakwater.api.report.MediaLead;
import dev.breakwater.api.report.RecordFinding;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.rules.Knowledge.Lead;
import dev.breakwater.app.support.Logs;
import dev.breakwater.pipeline.fake.FakeWorld;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Hears all that the server hears, and says why a clear report or a standing approval is not justified. */
final class Oracle {
    private static final Duration DAY = Duration.ofDays(1);
    private static final Duration YEAR = Duration.ofDays(366);

    private record Ruling(String investigation, String company, Lead lead, boolean confirms, Instant at) {}

    private final FakeWorld world;
    private final Set<String> people;
    private final Map<String, Knowledge> cases = new ConcurrentHashMap<>();
    private final Map<List<Object>, Ruling> lastRulings = new HashMap<>();
    private final Map<String, Report> approvedOn = new HashMap<>();
    private final Set<String> everDelisted = new HashSet<>();
    private Instant jobsDoneAt = Instant.EPOCH;

    /** {@code people} have birth dates, by which they can be recognised in another company. */
    Oracle(FakeWorld world, Set<String> people) {
        this.world = world;
        this.people = people;
        world.listeners.add(
                told -> knowledgeOf(Logs.investigation().orElseThrow()).learn(told));
    }

    void noteRuling(Report report, Finding finding, boolean confirms) {
        leadsOf(finding)
                .forEach(lead -> lastRulings.put(
                        List.of(report.id(), lead),
                        new Ruling(report.id(), companyOf(report), lead, confirms, world.clock.instant())));
    }

    void noteDelisting(String name) {
        everDelisted.add(name);
    }

    void noteJobsDone() {
        jobsDoneAt = world.clock.instant();
    }

    /** {@code isNew} if the version was issued just now. */
    Stream<String> againstClear(Report report, boolean isNew) {
        Knowledge known = knowledgeOf(report.id());
        return Stream.of(
                        unscreened(known, known.screenedForAllRisks, report.createdAt()),
                        standingLeads(report, isNew).map(lead -> lead + " stands"),
                        hiddenDissolution(report, report.allFindings()))
                .flatMap(Function.identity());
    }

    Stream<String> againstApproving(Report seen, boolean acknowledged) {
        approvedOn.put(seen.id(), seen);
        Knowledge known = knowledgeOf(seen.id());
        return Stream.concat(
                unscreened(known, known.screenedForSanctions, world.clock.instant()),
                standingLeads(seen, true)
                        .filter(lead -> lead.isSanction() || (!acknowledged && !isConfirmed(lead)))
                        .map(lead -> lead + " stands"));
    }

    Stream<String> againstStandingApproval(Report newest) {
        Knowledge known = knowledgeOf(newest.id());
        Report seen = approvedOn.get(newest.id());
        List<String> names = seen.everyone().stream()
                .flatMap(party -> party.names().stream())
                .toList();
        List<String> owners = seen.parties().stream()
                .filter(party -> party.ties().stream().anyMatch(tie -> tie.relation() == Party.Relation.OWNER))
                .map(Party::name)
                .toList();
        List<Lead> accepted = seen.findings().stream()
                .flatMap(Oracle::leadsOf)
                .filter(lead -> !lead.isSanction())
                .toList();
        return Stream.of(
                        known.everyone().stream()
                                .filter(name -> !names.contains(name)
                                        && (name.equals(known.legalName) || !known.namesOfTheCompany.contains(name)))
                                .map(name -> name + " was not seen"),
                        known.owners.stream()
                                .filter(name -> !owners.contains(name))
                                .map(name -> name + " was not seen as an owner"),
                        standingLeads(newest, false)
                                .filter(lead -> !accepted.contains(lead))
                                .map(lead -> lead + " was not seen"),
                        hiddenDissolution(newest, seen.allFindings()))
                .flatMap(Function.identity());
    }

    private static Stream<String> unscreened(Knowledge known, Map<String, Instant> screenings, Instant when) {
        return Stream.concat(
                Stream.of("not every party is known").filter(why -> !known.knowsOfficers || !known.knowsParent),
                known.everyone().stream()
                        .filter(name -> screenings
                                .getOrDefault(name, Instant.EPOCH)
                                .plus(DAY)
                                .isBefore(when))
                        .map(name -> name + " has no screening of that day"));
    }

    private Stream<String> hiddenDissolution(Report report, List<Finding> shown) {
        return Stream.of("the company is dissolved")
                .filter(why -> knowledgeOf(report.id()).isDissolved
                        && shown.stream().noneMatch(finding -> finding.kind() == Finding.Kind.DISSOLVED));
    }

    /** What the case was told, what was confirmed about its parties anywhere, and if asked what the lists hold now. */
    private Stream<Lead> standingLeads(Report report, boolean withHeldLists) {
        Knowledge known = knowledgeOf(report.id());
        Stream<Lead> onParties = Stream.concat(
                        world.lists.records().stream()
                                .filter(record -> withHeldLists)
                                .map(record ->
                                        new Lead(record.name(), record.risk().name())),
                        lastRulings.values().stream()
                                .filter(ruling -> ruling.confirms
                                        && reaches(ruling, report)
                                        && !everDelisted.contains(ruling.lead.name()))
                                .map(Ruling::lead))
                .filter(lead -> known.everyone().contains(lead.name()));
        return Stream.concat(known.leads().stream(), onParties).filter(lead -> !isDismissed(lead, report));
    }

    private boolean isDismissed(Lead lead, Report report) {
        Instant now = Collections.max(List.of(jobsDoneAt, report.createdAt()));
        List<Ruling> rulings = lastRulings.values().stream()
                .filter(ruling -> ruling.lead.equals(lead) && reaches(ruling, report))
                .toList();
        return rulings.stream()
                .anyMatch(dismissal -> !dismissal.confirms
                        && now.isBefore(dismissal.at.plus(YEAR))
                        && rulings.stream()
                                .filter(Ruling::confirms)
                                .allMatch(confirmation -> dismissal.investigation.equals(report.id())
                                        && dismissal.at.isAfter(confirmation.at)));
    }

    private boolean isConfirmed(Lead lead) {
        return lastRulings.values().stream().anyMatch(ruling -> ruling.confirms && ruling.lead.equals(lead));
    }

    /** Every page is about a person. */
    private boolean reaches(Ruling ruling, Report report) {
        return ruling.company.equals(companyOf(report))
                || ruling.lead.name().isEmpty()
                || people.contains(ruling.lead.name());
    }

    private static String companyOf(Report report) {
        return report.request().registrationNumber();
    }

    private static Stream<Lead> leadsOf(Finding finding) {
        return switch (finding) {
            case ListHit hit ->
                hit.sightings().stream()
                        .map(seen -> new Lead(
                                seen.hit().name(), seen.hit().risks().getFirst().name()));
            case MediaLead page -> Stream.of(new Lead("", page.article().url()));
            case RecordFinding record -> Stream.empty();
        };
    }

    private Knowledge knowledgeOf(String investigation) {
        return cases.computeIfAbsent(investigation, first -> new Knowledge());
    }
}

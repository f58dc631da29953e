package dev.breakwater.pipeline.judge;

import static java.util.stream.Collectors.joining;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.PartyId;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.ListHit;
import dev.breakwater.api.report.MediaLead;
import dev.breakwater.api.report.PartyFinding;
import dev.breakwater.api.report.RecordFinding;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Verdict;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What differs between two versions, in words and with the gravest first. Times, wording and the details of a failure are no difference. */
public final class Changes {
    private final Report old;
    private final Report now;
    private final Map<Weight, List<Report.Change>> changes = new EnumMap<>(Weight.class);

    /** From what a reader must not miss to what only explains. */
    private enum Weight {
        STOPPING_FINDING,
        SANCTIONS_HIT,
        OTHER_HIT,
        RECORD_FINDING,
        MEDIA_LEAD,
        RECOMMENDATION,
        FACT,
        NEW_GAP,
        SETTLED,
        DETAIL;

        static Weight of(Finding finding) {
            if (finding.is(Verdict.Kind.DISMISSED)) {
                return SETTLED;
            } else if (finding.stops()) {
                return STOPPING_FINDING;
            }
            return switch (finding) {
                case ListHit hit -> hit.check() == CheckId.SANCTIONS ? SANCTIONS_HIT : OTHER_HIT;
                case RecordFinding entry -> RECORD_FINDING;
                case MediaLead lead -> MEDIA_LEAD;
            };
        }
    }

    private Changes(Report old, Report now) {
        this.old = old;
        this.now = now;
    }

    public static List<Report.Change> between(Report old, Report now) {
        var found = new Changes(old, now);
        found.compare(Weight.RECOMMENDATION, null, "The recommendation", old.recommendation(), now.recommendation());
        found.compareCompanies();
        now.checks().keySet().forEach(found::compareChecks);
        now.allFindings().forEach(found::compareWithEarlier);
        old.allFindings().forEach(found::lookForEnd);
        found.compareParties();
        return found.changes.values().stream().flatMap(List::stream).toList();
    }

    private void compareCompanies() {
        BiConsumer<String, Function<Company, @Nullable Object>> field = (what, value) -> compare(
                Weight.FACT,
                CheckId.IDENTITY,
                "The company's " + what,
                value.apply(old.company()),
                value.apply(now.company()));
        field.accept("name", Company::name);
        field.accept("status", Company::status);
        field.accept("number", Company::registrationNumber);
        field.accept("address", company -> company.address() == null ? company.city() : company.address());
        field.accept("VAT number", Company::vatNumber);
        field.accept("LEI", Company::lei);
        Set<String> known = old.company().names().stream().map(Words::key).collect(Collectors.toSet());
        now.company().otherNames().stream()
                .filter(name -> !known.contains(Words.key(name)))
                .forEach(name -> add(Weight.FACT, CheckId.IDENTITY, "Another name of the company: " + name));
    }

    private void compareChecks(CheckId id) {
        Check check = now.check(id).orElseThrow();
        compare(
                Weight.DETAIL,
                id,
                "The status",
                old.check(id).map(Check::status).orElse(null),
                check.status());
        compare(
                Weight.DETAIL,
                id,
                "The source",
                old.check(id).map(Check::source).orElse(null),
                check.source());
        List<Gap> before = gapsIn(old, id);
        List<Gap> gaps = gapsIn(now, id);
        if (gaps.isEmpty() && !before.isEmpty()) {
            add(Weight.SETTLED, id, "The gap is closed.");
        } else if (!allIn(gaps, before) || !allIn(before, gaps)) {
            add(
                    Weight.NEW_GAP,
                    id,
                    (before.isEmpty() ? "There is a new gap: " : "The gap has changed: ") + check.reason() + " "
                            + check.nextStep());
        }
    }

    private static List<Gap> gapsIn(Report report, CheckId check) {
        return report.gaps().stream().filter(gap -> gap.check() == check).toList();
    }

    private static boolean allIn(List<Gap> gaps, List<Gap> others) {
        return gaps.stream()
                .allMatch(
                        gap -> others.stream().anyMatch(other -> gap.isAbout(other) && gap.remedy() == other.remedy()));
    }

    private void compareWithEarlier(Finding finding) {
        List<Finding> earlier = old.allFindings().stream()
                .filter(then -> Findings.continues(then, finding))
                .toList();
        Verdict before = earlier.isEmpty() ? null : earlier.getFirst().verdict();
        Verdict verdict = finding.verdict();
        if (earlier.isEmpty()) {
            add(Weight.of(finding), finding.check(), "New finding: " + finding.summary());
        } else if (earlier.getFirst().kind() != finding.kind()
                || !records(earlier.getFirst()).equals(records(finding))
                || !Findings.showedAllOf(earlier, finding)) {
            add(Weight.of(finding), finding.check(), "The records behind a finding have changed: " + finding.summary());
        }
        if (verdict != null && !verdict.equals(before)) {
            String verb = verdict.kind() == Verdict.Kind.CONFIRMED ? "Confirmed" : "Dismissed";
            add(Weight.of(finding), finding.check(), "%s by %s: %s".formatted(verb, verdict.by(), finding.summary()));
        } else if (verdict == null && before != null) {
            add(
                    Weight.of(finding),
                    finding.check(),
                    "Undecided again, as the decision on it no longer holds: " + finding.summary());
        }
    }

    private static Set<String> records(Finding finding) {
        return finding instanceof ListHit hit
                ? hit.sightings().stream()
                        .map(seen -> seen.source() + " " + seen.hit().entryId())
                        .collect(Collectors.toSet())
                : Set.of(finding.source());
    }

    private void lookForEnd(Finding finding) {
        if (now.allFindings().stream().anyMatch(later -> Findings.continues(finding, later))) {
            return;
        }
        boolean hasLeft = finding instanceof PartyFinding hit
                && !hit.party().equals(PartyId.UNKNOWN)
                && now.everyone().stream().noneMatch(party -> hit.party().equals(party.id()));
        String source = finding instanceof RecordFinding
                ? now.check(finding.check()).map(Check::source).orElse(finding.source())
                : finding.source();
        add(
                Weight.SETTLED,
                finding.check(),
                (hasLeft ? "Ended, as the party has left" : "Cleared by " + source) + ": " + finding.summary());
    }

    private void compareParties() {
        Map<PartyId, Party> before = byId(old);
        Map<PartyId, Party> after = byId(now);
        after.forEach((id, party) -> {
            Party then = before.get(id);
            if (then == null) {
                add(Weight.FACT, CheckId.PARTIES, "New party: " + party.name());
            } else {
                compare(
                        Weight.DETAIL,
                        CheckId.PARTIES,
                        "The birth date of " + party.name(),
                        then.birthDate(),
                        party.birthDate());
                compare(Weight.DETAIL, CheckId.PARTIES, "The role of " + party.name(), roles(then), roles(party));
            }
        });
        before.forEach((id, party) -> {
            if (!after.containsKey(id)) {
                add(Weight.SETTLED, CheckId.PARTIES, "No longer listed: " + party.name());
            }
        });
    }

    private static String roles(Party party) {
        return party.roles().stream().sorted().collect(joining(", "));
    }

    private static Map<PartyId, Party> byId(Report report) {
        return report.parties().stream()
                .collect(Collectors.toMap(
                        Party::requiredId, party -> party, (listed, declared) -> listed, LinkedHashMap::new));
    }

    private void compare(
            Weight weight, @Nullable CheckId check, String what, @Nullable Object before, @Nullable Object after) {
        if (!Objects.equals(before, after)) {
            add(
                    weight,
                    check,
                    "%s was %s, and is now %s."
                            .formatted(what, Objects.toString(before, "none"), Objects.toString(after, "none")));
        }
    }

    private void add(Weight weight, @Nullable CheckId check, String summary) {
        changes.computeIfAbsent(weight, none -> new ArrayList<>()).add(new Report.Change(check, summary));
    }
}

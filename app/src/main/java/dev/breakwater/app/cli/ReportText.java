package dev.breakwater.app.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.ListHit;
import dev.breakwater.api.report.MediaLead;
import dev.breakwater.api.report.RecordFinding;
import dev.breakwater.api.report.Report;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report for the terminal. */
final class ReportText {
    /** A source's text must not be able to move the cursor, forge a line or reverse one. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]+");

    private final List<String> lines = new ArrayList<>();

    private ReportText() {}

    static String of(Report report) {
        var text = new ReportText();
        text.add(report.recommendation() + ": " + report.meaning());
        text.add(describe(report.company()));
        if (report.sandbox()) {
            text.add("Sandbox: the sources are stand-ins, and nothing here is real.");
        }
        text.section(
                "Findings",
                report.findings(),
                finding -> Stream.of(
                        finding.check() + ": " + finding.withVerdict(),
                        "  " + finding.source() + ", " + finding.at() + basis(finding)));
        text.section(
                "Dismissed",
                report.dismissed(),
                finding -> Stream.of(
                        finding.check() + ": " + finding.withVerdict(),
                        "  " + requireNonNull(finding.verdict()).reason()));
        text.section(
                "Gaps",
                report.gaps(),
                gap -> Stream.of(
                        gap.check() + (gap.required() ? " (required): " : ": ") + gap.reason(),
                        "  Next: " + gap.nextStep()));
        text.section("Candidates", report.candidates(), candidate -> Stream.of(describe(candidate)));
        text.section("Parties", report.parties(), party -> Stream.of(describe(party)));
        text.section("Checks", report.checks().entrySet(), check -> describe(check.getKey(), check.getValue()));
        text.add("");
        text.add("Investigation " + report.id() + ", version " + report.version());
        return String.join(System.lineSeparator(), text.lines);
    }

    private static String basis(Finding finding) {
        return switch (finding) {
            case ListHit listed ->
                listed.sightings().stream()
                        .map(ListHit.Sighting::hit)
                        .map(hit -> String.format(
                                Locale.ROOT,
                                ", entry %s, score %.2f, lists %s",
                                hit.entryId(),
                                hit.score(),
                                String.join(" ", hit.lists())))
                        .collect(joining());
            case MediaLead lead -> ", " + lead.article().url();
            case RecordFinding entry -> "";
        };
    }

    private static String describe(Company company) {
        return commas(
                requireNonNullElse(company.name(), "Name unknown"),
                company.city(),
                company.country(),
                company.registrationNumber(),
                company.lei(),
                company.status().name());
    }

    private static String describe(Party party) {
        return commas(
                party.name(),
                party.birthDate() == null ? null : "born " + party.birthDate(),
                party.registrationNumber(),
                String.join(", ", party.roles()),
                party.declared() ? "declared" : null);
    }

    private static Stream<String> describe(CheckId id, Check check) {
        String tiers = check.attempts().stream()
                .map(attempt -> attempt.source() + " " + attempt.outcome())
                .distinct()
                .collect(joining(" > "));
        return Stream.concat(
                Stream.of("%-10s %-15s %s"
                        .formatted(
                                id,
                                check.status(),
                                tiers.isEmpty() && check.status() == Check.Status.NOT_APPLICABLE
                                        ? check.reason()
                                        : tiers)),
                check.notes().stream().map(note -> " ".repeat(27) + note));
    }

    private static String commas(@Nullable String... parts) {
        return Arrays.stream(parts)
                .filter(part -> part != null && !part.isEmpty())
                .collect(joining(", "));
    }

    private <T> void section(String title, Collection<T> items, Function<T, Stream<String>> describe) {
        if (!items.isEmpty()) {
            add("");
            add(title);
            items.stream().flatMap(describe).forEach(line -> add("  " + line));
        }
    }

    private void add(String line) {
        lines.add(printable(line));
    }

    static String printable(String line) {
        return CONTROL.matcher(line).replaceAll(" ").stripTrailing();
    }
}

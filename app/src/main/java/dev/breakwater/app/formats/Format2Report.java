package dev.breakwater.app.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.PartyId;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.RecordFinding.Concern;
import dev.breakwater.api.source.Evidence;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.pipeline.check.EarlierReports;
import dev.breakwater.pipeline.judge.PartyIdentity;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Brings a version of format 1 or 2 up to date as it is read. Those had sentences where there are now types and ids, so
 * this is the one place that reads a report's words. They can no longer change.
 */
final class Format2Report {
    private static final Pattern CONFIRMED_LEI = Pattern.compile("The LEI is (\\w{20}), with registration");

    private final ObjectNode report;

    Format2Report(ObjectNode report) {
        this.report = report;
    }

    ObjectNode upcast() {
        each(report.path("gaps"))
                .forEach(gap -> gap.put("kind", Gap.Kind.UNSPECIFIED.name())
                        .put("remedy", remedy(gap.path("nextStep").asText()).name()));
        each(report.path("gaps")).forEach(this::typeIfOfUnnamedParties);
        report.path("checks").forEach(check -> date((ObjectNode) check));
        pinCompany();
        identifyParties();
        Stream.of("findings", "dismissed")
                .flatMap(list -> each(report.path(list)))
                .forEach(this::type);
        return report;
    }

    private static Gap.Remedy remedy(String nextStep) {
        return Map.of(
                        "tries again",
                        Gap.Remedy.RETRY,
                        "and the account",
                        Gap.Remedy.MEND_KEY,
                        "retries ended",
                        Gap.Remedy.RERUN,
                        "to set up",
                        Gap.Remedy.SET_UP)
                .entrySet()
                .stream()
                .filter(words -> nextStep.contains(words.getKey()))
                .map(Map.Entry::getValue)
                .min(Comparator.naturalOrder())
                .orElse(Gap.Remedy.BY_HAND);
    }

    /** These gaps must outlast an outage of their source. */
    private void typeIfOfUnnamedParties(ObjectNode gap) {
        Map.of("masks the names", Gap.Kind.NAMES_MASKED, "withholds the names", Gap.Kind.NAMES_WITHHELD)
                .forEach((words, kind) -> {
                    if (gap.path("reason").asText().contains(words)) {
                        gap.put("kind", kind.name())
                                .put(
                                        "subject",
                                        report.at("/checks/parties/attempts/0/source")
                                                .asText());
                    }
                });
    }

    private static void date(ObjectNode check) {
        Instant asOf = Check.oldestAnswer(attempts(check));
        if (asOf != null && !check.has("nextStep")) {
            check.put("asOf", asOf.toString());
        }
    }

    private void pinCompany() {
        var company = (ObjectNode) report.path("company");
        JsonNode identity = report.at("/checks/identity");
        if (attempts(identity).stream()
                .anyMatch(attempt -> attempt.outcome() == Outcome.ANSWERED
                        && List.of(identity.path("source").asText(), EarlierReports.ID)
                                .contains(attempt.source()))) {
            report.put("companyId", bind(company, Company.class).identify().value());
        }
        CONFIRMED_LEI
                .matcher(report.at("/checks/lei/notes").toString())
                .results()
                .forEach(note -> company.put("lei", note.group(1)));
    }

    /** The id comes from the shortest spelling, so that it is the same in versions that had other sources. */
    private void identifyParties() {
        Set<String> taken = new HashSet<>();
        for (ObjectNode entry : each(report.path("parties")).toList()) {
            Party party = bind(entry, Party.class);
            PartyId id = PartyId.from(
                    PartyIdentity.key(Collections.min(party.names(), Comparator.comparingInt(String::length))));
            while (!party.declared() && !taken.add(id.value())) {
                id = PartyId.from(id.value());
            }
            entry.put("id", id.value());
            entry.set("ties", StoredJson.MAPPER.valueToTree(party.declared() ? List.of() : ties(party)));
        }
    }

    /** Officers and owners cannot be told apart, so each counts as both until its source has been read again. */
    private List<Party.Tie> ties(Party party) {
        Instant at = Instant.parse(report.path("createdAt").asText());
        Predicate<String> isParent = role -> role.equals("direct parent") || role.equals("ultimate parent");
        List<Party.Tie> ties = new ArrayList<>();
        if (party.roles().stream().anyMatch(isParent)) {
            ties.add(new Party.Tie(Party.Relation.PARENT, "gleif", readAt("lei", at)));
        }
        if (!party.roles().stream().allMatch(isParent)) {
            JsonNode check = report.at("/checks/parties");
            String source = check.path("source").asText("northdata");
            Stream.of(Party.Relation.OFFICER, Party.Relation.OWNER)
                    .forEach(relation -> ties.add(new Party.Tie(relation, source, readAt("parties", at))));
        }
        return ties;
    }

    private Instant readAt(String check, Instant otherwise) {
        return requireNonNullElse(
                Check.oldestAnswer(attempts(report.path("checks").path(check))), otherwise);
    }

    private void type(ObjectNode finding) {
        if (finding.has("hit") || finding.has("article")) {
            finding.put(
                    "party",
                    partyNamed(List.of(bind(finding.path("names"), String[].class)))
                            .value());
        } else {
            finding.put("concern", concern(finding).name());
            // A finding's fields tell its type, and these two are a party's.
            finding.remove(List.of("subject", "names"));
        }
        if (!finding.has("id")) {
            String content = Stream.of("/check", "/source", "/summary", "/hit/list", "/hit/entryId", "/article/url")
                    .map(path -> finding.at(path).asText())
                    .collect(joining("\n"));
            finding.put("id", Evidence.sha256(content.getBytes(UTF_8)).substring(0, 32));
        }
    }

    private PartyId partyNamed(List<String> names) {
        Set<String> keys = names.stream().map(Words::key).collect(Collectors.toSet());
        return Party.everyone(
                        bind(report.path("company"), Company.class),
                        report.at("/request/name").textValue(),
                        List.of(bind(report.path("parties"), Party[].class)))
                .stream()
                .filter(party -> party.names().stream()
                        // The media are searched for a company's name without its legal form.
                        .flatMap(name -> party.kind() == Party.Kind.COMPANY
                                ? Stream.of(name, CompanyName.withoutLegalForm(name))
                                : Stream.of(name))
                        .map(Words::key)
                        .anyMatch(keys::contains))
                .map(Party::requiredId)
                .findFirst()
                .orElse(PartyId.UNKNOWN);
    }

    private static Concern concern(JsonNode finding) {
        String summary = finding.path("summary").asText();
        List<Concern> fitting = Arrays.stream(Concern.values())
                .filter(concern -> concern.check
                                .toString()
                                .equals(finding.path("check").asText())
                        && concern.kind.name().equals(finding.path("kind").asText()))
                .toList();
        return fitting.stream()
                .filter(concern -> summary.contains(wordsOf(concern)))
                .findFirst()
                .orElse(fitting.getFirst());
    }

    /** What tells the concerns of one check and kind apart. */
    private static String wordsOf(Concern concern) {
        return switch (concern) {
            case LIQUIDATION -> "wound up";
            case INSOLVENT -> "insolvency procedure";
            case STRIKE_OFF_PROPOSED -> " off.";
            case REGISTRARS_REMARK -> "The registrar";
            case OTHER_NAME -> "The given name";
            default -> "";
        };
    }

    private static List<Check.AttemptSummary> attempts(JsonNode check) {
        return each(check.path("attempts"))
                .map(attempt -> bind(attempt, Check.AttemptSummary.class))
                .toList();
    }

    private static Stream<ObjectNode> each(JsonNode array) {
        return StoredObservations.entries(array).map(ObjectNode.class::cast);
    }

    private static <T> T bind(JsonNode json, Class<T> type) {
        return StoredJson.MAPPER.convertValue(json, type);
    }
}

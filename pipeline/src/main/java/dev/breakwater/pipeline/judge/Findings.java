package dev.breakwater.pipeline.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.identifier.PartyId;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.ListHit;
import dev.breakwater.api.report.ListHit.Sighting;
import dev.breakwater.api.report.MediaLead;
import dev.breakwater.api.report.PartyFinding;
import dev.breakwater.api.report.RecordFinding;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Evidence;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes findings, and says when two are about the same thing. Nothing here reads a finding's words. */
public final class Findings {
    private static final Pattern SCHEME_AND_WWW = Pattern.compile("^https?://(?:www\\.)?");
    private static final Pattern FRAGMENT_AND_TRACKING = Pattern.compile("#.*|[?&]utm_[^&#]*");

    /** From the gravest to the lightest. */
    private static final List<Finding.Kind> LIST_KINDS = List.of(
            Finding.Kind.SANCTIONS_CONFIRMED,
            Finding.Kind.SANCTIONS_MATCH,
            Finding.Kind.WATCHLIST_MATCH,
            Finding.Kind.PEP_MATCH);

    private Findings() {}

    public static RecordFinding onRecord(
            RecordFinding.Concern concern, @Nullable String about, Attempt<?> attempt, String summary) {
        return new RecordFinding(
                id(concern.name()),
                concern.check,
                concern.kind,
                concern,
                about,
                summary,
                attempt.source(),
                attempt.at(),
                evidence(attempt),
                null);
    }

    public static MediaLead inMedia(
            PartyId party, List<String> names, Attempt<?> attempt, Articles.Article article, String term) {
        return new MediaLead(
                id(party.value(), page(article)),
                CheckId.MEDIA,
                Finding.Kind.ADVERSE_MEDIA,
                party,
                names.getFirst(),
                names,
                "A page names %s beside \"%s\": %s".formatted(names.getFirst(), term, article.title()),
                attempt.source(),
                attempt.at(),
                evidence(attempt),
                article,
                null);
    }

    /** The judge looks for an identifier that proves it, and for other sources' records of the same listed party. */
    public static ListHit onList(CheckId check, PartyId party, List<String> names, Attempt<?> attempt, Hit hit) {
        return onLists(
                check,
                party,
                names,
                List.of(new Sighting(attempt.source(), attempt.at(), evidence(attempt), hit)),
                false);
    }

    static ListHit onLists(CheckId check, PartyId party, List<String> names, List<Sighting> sightings, boolean proven) {
        Sighting first = sightings.getFirst();
        Finding.Kind kind;
        String listedAs;
        if (check == CheckId.PEP) {
            kind = Finding.Kind.PEP_MATCH;
            listedAs = "politically exposed or close to someone who is.";
        } else if (sightings.stream()
                .anyMatch(sighting -> sighting.hit().risks().contains(Hit.Risk.SANCTIONED))) {
            kind = proven ? Finding.Kind.SANCTIONS_CONFIRMED : Finding.Kind.SANCTIONS_MATCH;
            listedAs = "sanctioned. " + (proven ? "A" : "No") + " unique identifier confirms it.";
        } else {
            kind = Finding.Kind.WATCHLIST_MATCH;
            listedAs = first.hit().topics().isEmpty()
                    ? "not sanctioned but is on a watchlist."
                    : "not sanctioned but is listed as "
                            + String.join(", ", first.hit().topics()) + ".";
        }
        return new ListHit(
                id(
                        check.name(),
                        party.value(),
                        first.source(),
                        first.hit().list(),
                        first.hit().entryId()),
                check,
                kind,
                party,
                names.getFirst(),
                names,
                "%s matches %s, who is %s"
                        .formatted(names.getFirst(), first.hit().name(), listedAs),
                first.source(),
                first.at(),
                first.evidence(),
                first.hit(),
                List.copyOf(sightings.subList(1, sightings.size())),
                null);
    }

    /** Whether a later version's finding is the one that an earlier version of the case had. */
    static boolean continues(Finding earlier, Finding later) {
        return pointToTheSame(earlier, later, Sighting::isRecordOf)
                && (!(earlier instanceof PartyFinding one && later instanceof PartyFinding other)
                        || one.party().equals(other.party()));
    }

    /** The same concern, the same page, or listed records that pass the test. It says nothing about the party. */
    static boolean pointToTheSame(Finding one, Finding other, BiPredicate<Sighting, Sighting> records) {
        return one.check() == other.check()
                && switch (one) {
                    case RecordFinding entry ->
                        other instanceof RecordFinding another && entry.concern() == another.concern();
                    case MediaLead lead ->
                        other instanceof MediaLead another
                                && page(lead.article()).equals(page(another.article()));
                    case ListHit hit ->
                        other instanceof ListHit another
                                && hit.sightings().stream()
                                        .anyMatch(seen ->
                                                another.sightings().stream().anyMatch(now -> records.test(seen, now)));
                };
    }

    /** Whether those findings, between them, showed all that this one says now. */
    public static boolean showedAllOf(List<Finding> seen, Finding now) {
        return switch (now) {
            case RecordFinding entry ->
                seen.stream()
                        .anyMatch(then -> then instanceof RecordFinding earlier
                                && earlier.concern() == entry.concern()
                                && (earlier.about() == null
                                        || entry.about() == null
                                        || Words.key(earlier.about()).equals(Words.key(entry.about()))));
            // Providers word a page's title in their own ways, so only the same provider's can have changed.
            case MediaLead lead ->
                seen.stream()
                        .anyMatch(then -> then instanceof MediaLead earlier
                                && page(earlier.article()).equals(page(lead.article()))
                                && (!earlier.source().equals(lead.source())
                                        || earlier.article()
                                                .title()
                                                .equals(lead.article().title())));
            case ListHit hit ->
                hit.sightings().stream()
                        .allMatch(sighting -> seen.stream()
                                .anyMatch(then -> then instanceof ListHit earlier && showed(earlier, hit, sighting)));
        };
    }

    static String id(String... parts) {
        return Evidence.sha256(String.join("\0", parts).getBytes(UTF_8)).substring(0, 32);
    }

    private static boolean showed(ListHit then, ListHit now, Sighting sighting) {
        return then.check() == now.check()
                && LIST_KINDS.indexOf(then.kind()) <= LIST_KINDS.indexOf(now.kind())
                && then.sightings().stream()
                        .filter(sighting::isOnListOf)
                        .findFirst()
                        .map(seen -> seen.isRecordOf(sighting)
                                && ListedRecords.isUnchanged(seen.hit(), sighting.hit())
                                && (sighting.hit().score() <= seen.hit().score() || hasNoNewName(then, now)))
                        .orElseGet(
                                () -> then.sightings().stream().anyMatch(seen -> ListedRecords.areOne(seen, sighting)));
    }

    /** A weak match that was seen does not stand for a closer one on a name that has been learned since. */
    private static boolean hasNoNewName(ListHit then, ListHit now) {
        return then.names().stream()
                .map(PartyIdentity::key)
                .toList()
                .containsAll(now.names().stream().map(PartyIdentity::key).toList());
    }

    /** The address without what varies between links to one page. */
    private static String page(Articles.Article article) {
        if (article.url().isEmpty()) {
            return article.title();
        }
        String address = FRAGMENT_AND_TRACKING.matcher(article.url()).replaceAll("");
        return SCHEME_AND_WWW.matcher(address).replaceFirst("").replaceFirst("/$", "");
    }

    private static @Nullable String evidence(Attempt<?> attempt) {
        return Check.AttemptSummary.of(attempt).evidence();
    }
}

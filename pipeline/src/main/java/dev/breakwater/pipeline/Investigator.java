package dev.breakwater.pipeline;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.ScreeningResult;
import dev.breakwater.api.source.Sources;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The pipeline: one function from a request and the facts already known to new facts and a report. It returns within
 * the policy's time limit, whatever the sources do.
 */
public final class Investigator {
    private final Sources sources;
    private final Policy policy;
    private final Clock clock;

    public Investigator(Sources sources, Policy policy, Clock clock) {
        this.sources = sources;
        this.policy = policy;
        this.clock = clock;
    }

    /**
     * Runs one pass.
     *
     * @param previous the version before this one, whose findings stay until their sources clear them
     * @param threads runs each task on a new virtual thread
     * @param progress is told of each check as it ends, on any thread
     */
    public Investigation investigate(
            String id,
            InvestigationRequest request,
            Facts known,
            @Nullable Report previous,
            Executor threads,
            BiConsumer<CheckId, Check> progress) {
        var pass = new Pass(policy, known, threads, clock);
        var ask = new Questions(sources, pass);
        ask.startBesideIdentity(request);

        Consumer<Assessment> ended = check -> progress.accept(check.id(), check.check());
        Identity identity = IdentityCheck.run(request, ask);
        ended.accept(identity.assessment());
        CompletableFuture<VatCheck> vat = pass.fork(() -> VatCheck.run(request, identity, ask));
        CompletableFuture<LeiCheck> lei = pass.fork(() -> LeiCheck.run(request, identity, ask));
        PartiesCheck parties = PartiesCheck.run(identity, ask);
        ended.accept(parties.assessment());

        var screening = new ScreeningCheck(ask);
        var media = new MediaCheck(ask, request.country(), policy.mostMediaSearches());
        Consumer<List<Subject>> cover = subjects -> {
            screening.start(subjects);
            media.start(subjects);
        };
        cover.accept(Subjects.first(request, identity, parties.parties()));
        cover.accept(Subjects.late(request, identity, parties.otherNames(), List.of()));
        // Each in its own time, so that a hung VIES does not keep a parent from being screened.
        CompletableFuture.allOf(
                        vat.thenAccept(found -> {
                            cover.accept(Subjects.late(request, identity, found.names(), List.of()));
                            ended.accept(found.assessment());
                        }),
                        lei.thenAccept(found -> {
                            cover.accept(Subjects.late(request, identity, found.names(), found.parents()));
                            ended.accept(found.assessment());
                        }))
                .join();

        screening.addLeis(
                Subjects.withOtherLeis(request, identity, lei.join()),
                previous == null ? List.of() : previous.allFindings());

        List<Assessment> checks = new ArrayList<>(screening.finish(new IdentifierProof(
                identity.company(),
                Objects.toString(request.lei(), identity.company().lei()),
                lei.join().lei())));
        Consumer<Assessment> covered = check -> inheritGaps(check, identity, parties, lei.join());
        checks.forEach(covered.andThen(ended));
        checks.add(media.finish());
        covered.andThen(ended).accept(checks.getLast());
        checks.addAll(List.of(
                identity.assessment(),
                parties.assessment(),
                vat.join().assessment(),
                lei.join().assessment(),
                ProfileCheck.run(request.linkedinUrl(), identity, ask)));

        List<Party> everyone = Stream.concat(
                        Parties.with(parties.parties(), lei.join().parents()).stream(), request.parties().stream())
                .toList();
        return pass.end(report(id, request, previous, identity, everyone, checks));
    }

    /** Screens names through the same chain, with no investigation around them. */
    public List<ScreeningResult> screen(List<Subject> subjects, Executor threads) {
        var screening = new ScreeningCheck(new Questions(sources, new Pass(policy, Facts.NONE, threads, clock)));
        screening.start(subjects);
        // Matching is work for the processor, so it stays off the virtual threads that serve requests.
        return subjects.parallelStream().map(screening::finishAlone).toList();
    }

    /** A name that we never learned was never screened. */
    private static void inheritGaps(Assessment screening, Identity identity, PartiesCheck parties, LeiCheck lei) {
        if (lei.hasUnreadParent()) {
            screening.inherit(lei.assessment(), "The company has a parent whose name is unknown.");
        }
        if (!identity.hasLegalName()) {
            screening.gap(
                    "The company's legal name is not confirmed, so only the known names were covered.",
                    "Establish the company's identity.");
        }
        screening.inherit(
                parties.assessment(), "Not all officers and owners are known, so only the known ones were covered.");
    }

    private Report report(
            String id,
            InvestigationRequest request,
            @Nullable Report previous,
            Identity identity,
            List<Party> parties,
            List<Assessment> assessments) {
        Map<CheckId, Check> checks = new EnumMap<>(CheckId.class);
        List<Finding> findings = new ArrayList<>();
        List<Gap> gaps = new ArrayList<>();
        for (Assessment check : assessments.stream()
                .sorted(Comparator.comparing(Assessment::id))
                .toList()) {
            check.keepUncleared(previous == null ? List.of() : previous.allFindings());
            checks.put(check.id(), check.check());
            findings.addAll(check.findings());
            gaps.addAll(check.gaps(policy.required().contains(check.id())));
        }
        var report = new Report(
                id,
                previous == null ? 1 : previous.version() + 1,
                clock.instant(),
                policy.sandbox(),
                request.reference(),
                Rules.recommend(findings, gaps),
                gaps.isEmpty(),
                request.asSubmission(),
                identity.company(),
                identity.candidates(),
                parties,
                checks,
                findings,
                List.of(),
                gaps,
                List.of());
        return previous == null ? report : report.withChanges(Changes.between(previous, report));
    }
}

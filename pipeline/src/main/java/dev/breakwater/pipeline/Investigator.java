package dev.breakwater.pipeline;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.PartyId;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.ListHit;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.ScreeningResult;
import dev.breakwater.api.source.Sources;
import dev.breakwater.pipeline.ask.Inquiry;
import dev.breakwater.pipeline.ask.Observations;
import dev.breakwater.pipeline.ask.Policy;
import dev.breakwater.pipeline.ask.QuestionRun;
import dev.breakwater.pipeline.check.Assessment;
import dev.breakwater.pipeline.check.EarlierReports;
import dev.breakwater.pipeline.check.Identity;
import dev.breakwater.pipeline.check.IdentityCheck;
import dev.breakwater.pipeline.check.LeiCheck;
import dev.breakwater.pipeline.check.OtherCases;
import dev.breakwater.pipeline.check.PartiesCheck;
import dev.breakwater.pipeline.check.PartyRoll;
import dev.breakwater.pipeline.check.ProfileCheck;
import dev.breakwater.pipeline.check.VatCheck;
import dev.breakwater.pipeline.judge.Draft;
import dev.breakwater.pipeline.judge.Judge;
import dev.breakwater.pipeline.judge.Shortfall;
import dev.breakwater.pipeline.screening.MediaCheck;
import dev.breakwater.pipeline.screening.PartySubject;
import dev.breakwater.pipeline.screening.ScreeningCheck;
import dev.breakwater.pipeline.screening.ScreeningRun;
import java.time.Clock;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The pipeline: one function from a request and the observations that are kept to new observations and a draft for the
 * judge. It returns within the policy's time limit, whatever the sources do.
 */
public final class Investigator {
    private static final Set<Party.Relation> IN_ROSTERS = EnumSet.of(Party.Relation.OFFICER, Party.Relation.OWNER);

    private final Sources sources;
    private final EarlierReports store;
    private final Clock clock;

    public Investigator(Sources sources, EarlierReports store, Clock clock) {
        this.sources = sources;
        this.store = store;
        this.clock = clock;
    }

    /**
     * Runs one pass.
     *
     * @param threads runs each task on a new virtual thread
     * @param progress is told of each check as it ends, on any thread
     */
    public Investigation investigate(
            CaseFile file, Policy policy, Executor threads, BiConsumer<CheckId, Draft.Learned> progress) {
        InvestigationRequest request = file.request();
        Report previous = file.previous();
        Optional<OtherCases> knownAtStart = Optional.ofNullable(previous)
                .filter(report -> report.companyId() != null)
                .map(report -> OtherCases.of(report, store));
        Observations kept = knownAtStart
                .flatMap(OtherCases::changedRecordAt)
                .map(file.kept()::withoutRecordsBefore)
                .orElse(file.kept());
        var run = new QuestionRun(policy, kept, threads, clock);
        var ask = new Inquiry(sources, run);
        Map<CheckId, Draft.Learned> checks = new ConcurrentHashMap<>();
        Consumer<Assessment> ended = check -> {
            Draft.Learned learned = check.learned(policy.required().contains(check.id()), file.givenUp());
            checks.put(check.id(), learned);
            progress.accept(check.id(), learned);
        };

        ask.startBesideIdentity(request);
        Identity identity = IdentityCheck.run(request, previous, ask, store);
        ended.accept(identity.assessment());

        OtherCases others =
                knownAtStart.orElseGet(() -> OtherCases.of(identity.company(), identity.id(), previous, store));
        String vatNumber = VatCheck.listedNumber(identity, previous, sources);
        CompletableFuture<VatCheck> vat = run.fork(() -> VatCheck.run(request, identity, vatNumber, ask));
        CompletableFuture<LeiCheck> leiRecord =
                run.fork(() -> LeiCheck.findRecord(request, identity, others.lei(), ask));
        PartiesCheck parties = PartiesCheck.run(identity, others, ask, store);
        // Again, since reading the parties can bring an insolvency to light.
        ended.accept(identity.assessment());
        ended.accept(parties.assessment());
        var roll =
                new PartyRoll(previous == null ? List.of() : previous.parties(), others.parties(), request.parties());
        roll.add(parties.rows(), IN_ROSTERS, parties::supersedes);

        // A list can have a company under its LEI alone, so screening waits for that. The media do not.
        var subjects = new CompanySubjects(request, identity, others, parties.namesOfTheCompany(), vatNumber);
        var media = new MediaCheck(ask, request.country(), policy.mostMediaSearches());
        media.start(subjects.withParties(subjects.byName(), roll.all()));
        LeiCheck lei = leiRecord.join();
        Company company = subjects.company(lei);
        var screening = new ScreeningRun(ask);
        screening.start(subjects.withParties(subjects.identified(company), roll.all()));
        Consumer<List<PartySubject>> cover = late -> {
            screening.start(late);
            media.start(late);
        };

        // Each in its own time, so that a hung VIES does not keep a parent from being screened.
        CompletableFuture<Void> vatNames = vat.thenAccept(found -> {
            cover.accept(subjects.alsoNamed(company, found));
            ended.accept(found.assessment());
        });
        roll.add(lei.readParents(), Set.of(Party.Relation.PARENT), lei::supersedes);
        cover.accept(subjects.withParties(subjects.alsoNamed(company, lei.names()), roll.all()));
        ended.accept(lei.assessment());
        vatNames.join();

        ScreeningRun.Results screened = screening.finish();
        Consumer<Assessment> inherit = check -> inheritGaps(check, identity, parties, lei);
        for (ScreeningCheck check : List.of(ScreeningCheck.SANCTIONS, ScreeningCheck.PEP)) {
            inherit.andThen(ended).accept(check.assess(screened.subjects(), screened.overLimit()));
        }
        inherit.andThen(ended).accept(media.finish());
        ended.accept(ProfileCheck.run(request.linkedinUrl(), identity, ask));

        var draft = new Draft(
                request.asSubmission(),
                identity.id(),
                subjects.withConfirmedNames(company, vat.join(), lei),
                identity.candidates(),
                roll.all(),
                screened.editions(),
                new EnumMap<>(checks),
                others.newFindings());
        return new Investigation(draft, run.end(), screened.listSearch());
    }

    /** Whether another case of the company has learned something since, which a pass would take over. */
    public boolean isOvertaken(Report own) {
        return OtherCases.of(own, store).haveNews();
    }

    /** Screens names in the same way, with no case around them. */
    public List<ScreeningResult> screen(List<Subject> subjects, Policy policy, Executor threads) {
        var screening =
                new ScreeningRun(new Inquiry(sources, new QuestionRun(policy, Observations.NONE, threads, clock)));
        screening.start(IntStream.range(0, subjects.size())
                .mapToObj(i -> new PartySubject(new PartyId(String.valueOf(i)), subjects.get(i)))
                .toList());
        return screening.finish().subjects().stream()
                .map(Investigator::resultOf)
                .toList();
    }

    private static ScreeningResult resultOf(ScreeningRun.Screened screened) {
        Draft.Learned sanctions =
                ScreeningCheck.SANCTIONS.assess(List.of(screened), List.of()).learned(true, Set.of());
        Draft.Learned pep =
                ScreeningCheck.PEP.assess(List.of(screened), List.of()).learned(true, Set.of());
        Check check = Judge.alone(sanctions);
        return new ScreeningResult(
                screened.who().subject().name(),
                check.status(),
                check.source(),
                check.reason(),
                hits(sanctions),
                check.notes(),
                check.attempts(),
                new ScreeningResult.Pep(Judge.alone(pep).status(), hits(pep)));
    }

    private static List<Hit> hits(Draft.Learned check) {
        return check.findings().stream()
                .map(finding -> ((ListHit) finding).hit())
                .toList();
    }

    /** A name that we never learned was never screened. */
    private static void inheritGaps(Assessment check, Identity identity, PartiesCheck parties, LeiCheck lei) {
        check.inherit(Gap.Kind.PARENTS_NOT_COVERED, lei.hidingParents());
        if (!identity.hasLegalName()) {
            check.gap(Shortfall.of(Gap.Kind.LEGAL_NAME_NOT_COVERED)
                    .following(identity.assessment().gaps()));
        }
        check.inherit(Gap.Kind.PARTIES_NOT_COVERED, parties.assessment().gaps());
    }
}

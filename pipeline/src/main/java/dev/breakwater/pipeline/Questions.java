package dev.breakwater.pipeline;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.Fact;
import dev.breakwater.api.fact.LeiRecord;
import dev.breakwater.api.fact.LeiRecords;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Parent;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Profile;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.fact.VatRecord;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.Lei;
import dev.breakwater.api.identifier.LinkedinUrl;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.identifier.VatNumber;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.LeiIndex;
import dev.breakwater.api.source.Screener;
import dev.breakwater.api.source.Sources;
import dev.breakwater.api.source.StoredAnswers;
import dev.breakwater.api.source.VatRegister;
import dev.breakwater.pipeline.Pass.Question;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every question that the checks put to sources, worded once so that checks and later passes share the answers. */
record Questions(Sources sources, Pass pass) {

    private static final Duration OLDEST_STORED = Duration.ofDays(7);

    <T> FallbackChain<T> chain() {
        return new FallbackChain<>(pass);
    }

    /** These questions need nothing from the register. Their checks pick up the answers later. */
    void startBesideIdentity(InvestigationRequest request) {
        VatNumber vat = request.vatNumber();
        if (vat != null && vat.isInVies()) {
            pass.start(validityOf(vat));
        }
        if (request.lei() != null || request.knownNumber() != null) {
            pass.start(leiRecordsOf(request.lei(), request.knownNumber()));
        }
        LinkedinUrl page = request.linkedinUrl();
        if (page != null) {
            pass.start(profileOf(page));
        }
    }

    Attempt<Matches> search(Directory directory, Country country, String name) {
        return pass.ask(
                new Question<>(directory, "search " + country + " " + name, () -> directory.search(country, name)),
                Pass.Until.NAMES_ARE_DUE);
    }

    Attempt<CompanyRecord> record(Directory directory, CompanyQuery query) {
        return pass.ask(
                new Question<>(directory, "record " + query, () -> directory.record(query)), Pass.Until.NAMES_ARE_DUE);
    }

    Attempt<Roster> rosterPart(Directory directory, CompanyQuery query, String part) {
        return alone(
                new Question<>(directory, "roster " + query + " " + part, () -> directory.rosterPart(query, part)),
                Pass.Until.NAMES_ARE_DUE);
    }

    Attempt<LeiRecords> leiSearch(Country country, String name) {
        LeiIndex index = sources.leiIndex();
        return pass.ask(
                new Question<>(index, "search " + country + " " + name, () -> index.byName(country, name)),
                Pass.Until.NAMES_ARE_DUE);
    }

    Attempt<LeiRecords> leiRecords(@Nullable Lei lei, @Nullable RegistrationNumber number, Pass.Until until) {
        return alone(leiRecordsOf(lei, number), until);
    }

    Attempt<Parent> parent(Lei child, LeiRecord.ParentLink link) {
        LeiIndex index = sources.leiIndex();
        return alone(
                new Question<>(
                        index,
                        (link.named() ? "parent " : "exception ") + child + " " + link.level(),
                        () -> index.parent(child, link)),
                Pass.Until.END);
    }

    Attempt<VatRecord> vat(VatNumber number, Pass.Until until) {
        return alone(validityOf(number), until);
    }

    Attempt<Profile> profile(LinkedinUrl page) {
        return alone(profileOf(page), Pass.Until.END);
    }

    /** Sends the subjects in batches, and returns the way to wait for each one's result. */
    Function<Subject, List<Attempt<Screening>>> screen(List<Subject> subjects) {
        Screener screener = sources.screener();
        pass.askTogether(screener, subjects, Questions::screening, Screener.BATCH, screener::screen);
        return subject -> {
            FallbackChain<Screening> chain = this.<Screening>chain()
                    .then(
                            screener,
                            () -> pass.ask(
                                    new Question<>(
                                            screener,
                                            screening(subject),
                                            () -> screener.screen(List.of(subject))
                                                    .then(List::getFirst)),
                                    Pass.Until.END));
            return (sources.lists().isEnabled() ? chain.then(sources.lists(), () -> screenLocally(subject)) : chain)
                    .run();
        };
    }

    Attempt<Screening> screenLocally(Subject subject) {
        return pass.askHere(
                sources.lists(), screening(subject), () -> sources.lists().screen(subject));
    }

    /** Returns at once. */
    CompletableFuture<List<Attempt<Articles>>> media(List<String> names, List<String> terms, Country country) {
        List<Question<Articles>> tiers = sources.media().stream()
                .map(search -> new Question<>(search, "media " + names, () -> search.search(names, terms, country)))
                .toList();
        FallbackChain<Articles> chain = chain();
        tiers.forEach(tier -> chain.then(tier.source(), () -> pass.ask(tier, Pass.Until.END)));
        return pass.forkUnlessSettled(tiers.getFirst(), chain::run);
    }

    Optional<StoredAnswers.Stored<Company>> storedCompany(RegistrationNumber number) {
        return sources.stored().company(number, pass.now().minus(OLDEST_STORED));
    }

    Optional<StoredAnswers.Stored<List<Party>>> storedParties(RegistrationNumber number) {
        return sources.stored().parties(number, pass.now().minus(OLDEST_STORED));
    }

    /** By the LEI if there is one, and otherwise by the number. */
    private Question<LeiRecords> leiRecordsOf(@Nullable Lei lei, @Nullable RegistrationNumber number) {
        LeiIndex index = sources.leiIndex();
        if (lei != null) {
            return new Question<>(index, "lei " + lei, () -> index.byLei(lei));
        }
        RegistrationNumber known = requireNonNull(number);
        return new Question<>(index, "number " + known.country() + " " + known.value(), () -> index.byNumber(known));
    }

    private Question<VatRecord> validityOf(VatNumber number) {
        VatRegister register = requireNonNull(sources.vatRegisters().get(number.prefix()));
        return new Question<>(register, "vat " + number, () -> register.verify(number.number()));
    }

    private Question<Profile> profileOf(LinkedinUrl page) {
        return new Question<>(
                sources.profiles(), "profile " + page, () -> sources.profiles().profile(page));
    }

    private static String screening(Subject subject) {
        return String.join(
                " ",
                "screen",
                subject.kind().name(),
                subject.names().toString(),
                subject.birthDate(),
                subject.country(),
                subject.registrationNumber(),
                subject.lei());
    }

    /** For a question that only one source can answer. */
    private <T extends Fact> Attempt<T> alone(Question<T> question, Pass.Until until) {
        return FallbackChain.only(pass, question.source(), () -> pass.ask(question, until));
    }
}

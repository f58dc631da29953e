package dev.breakwater.pipeline.ask;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.Fact;
import dev.breakwater.api.fact.LeiRecord;
import dev.breakwater.api.fact.LeiRecords;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Parent;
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
import dev.breakwater.api.source.MediaSearch;
import dev.breakwater.api.source.Question;
import dev.breakwater.api.source.Screener;
import dev.breakwater.api.source.Source;
import dev.breakwater.api.source.Sources;
import dev.breakwater.api.source.VatRegister;
import dev.breakwater.pipeline.ask.QuestionRun.Deadline;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Pairs each question with the call that answers it. The methods that take a tier of a chain let an open breaker's
 * exception through to that chain; the others return it as an attempt.
 */
public record Inquiry(Sources sources, QuestionRun run) {

    public <T> FallbackChain<T> chain() {
        return new FallbackChain<>(run);
    }

    /** These questions need nothing from the register. Their checks pick up the answers later. */
    public void startBesideIdentity(InvestigationRequest request) {
        VatNumber vat = request.vatNumber();
        if (vat != null && vat.isInVies()) {
            start(holderOf(vat));
        }
        if (request.lei() != null || request.knownNumber() != null) {
            start(leiRecordsOf(request.lei(), request.knownNumber()));
        }
        LinkedinUrl page = request.linkedinUrl();
        if (page != null) {
            start(profileAt(page));
        }
    }

    public Attempt<Matches> search(Directory tier, Country country, String name) {
        return run.ask(
                tier, new Question.CompaniesNamed(country, name), () -> tier.search(country, name), Deadline.NAMES);
    }

    public Attempt<LeiRecords> search(LeiIndex tier, Country country, String name) {
        return run.ask(tier, new Question.LeisNamed(country, name), () -> tier.byName(country, name), Deadline.NAMES);
    }

    public Attempt<CompanyRecord> record(Directory tier, CompanyQuery company) {
        return run.ask(tier, new Question.RecordOf(company), () -> tier.record(company), Deadline.NAMES);
    }

    public Attempt<Articles> media(MediaSearch tier, String name, List<String> terms, Country country) {
        return run.ask(
                tier, new Question.MediaOn(List.of(name)), () -> tier.search(name, terms, country), Deadline.END);
    }

    public Attempt<Roster> rosterPart(Directory directory, CompanyQuery company, String part) {
        return alone(
                new Call<>(directory, new Question.RosterOf(company, part), () -> directory.rosterPart(company, part)),
                Deadline.NAMES);
    }

    /** By the LEI if there is one, and otherwise by the number. */
    public Attempt<LeiRecords> leiRecords(@Nullable Lei lei, @Nullable RegistrationNumber number) {
        return alone(leiRecordsOf(lei, number), Deadline.NAMES);
    }

    public Attempt<Parent> parent(Lei child, LeiRecord.ParentLink link) {
        LeiIndex index = sources.leiIndex();
        return alone(
                new Call<>(index, new Question.ParentOf(child, link), () -> index.parent(child, link)), Deadline.NAMES);
    }

    public Attempt<VatRecord> vatHolder(VatNumber number, Deadline deadline) {
        return alone(holderOf(number), deadline);
    }

    public Attempt<Profile> profile(LinkedinUrl page) {
        return alone(profileAt(page), Deadline.END);
    }

    /** Sends the subjects in batches, and returns at once. {@link #screening} has each one's result. */
    public void startScreening(Screener service, List<Subject> subjects) {
        run.startTogether(
                service,
                subjects.stream().map(Question.ScreeningOf::new).toList(),
                Screener.BATCH,
                batch -> service.screen(
                        batch.stream().map(Question.ScreeningOf::subject).toList()));
    }

    public Attempt<Screening> screening(Screener service, Subject subject) {
        return alone(
                new Call<>(
                        service,
                        new Question.ScreeningOf(subject),
                        () -> service.screen(List.of(subject)).then(List::getFirst)),
                Deadline.END);
    }

    private record Call<T extends Fact>(Source source, Question<T> question, Supplier<Attempt<T>> send) {}

    private Call<LeiRecords> leiRecordsOf(@Nullable Lei lei, @Nullable RegistrationNumber number) {
        LeiIndex index = sources.leiIndex();
        if (lei != null) {
            return new Call<>(index, new Question.LeiEntry(lei), () -> index.byLei(lei));
        }
        RegistrationNumber known = requireNonNull(number);
        return new Call<>(
                index, new Question.LeisNumbered(known.country(), known.value()), () -> index.byNumber(known));
    }

    private Call<VatRecord> holderOf(VatNumber number) {
        VatRegister register = requireNonNull(sources.vatRegisters().get(number.prefix()));
        return new Call<>(register, new Question.HolderOf(number), () -> register.verify(number.number()));
    }

    private Call<Profile> profileAt(LinkedinUrl page) {
        return new Call<>(
                sources.profiles(),
                new Question.ProfileAt(page),
                () -> sources.profiles().profile(page));
    }

    private <T extends Fact> void start(Call<T> call) {
        run.start(call.source, call.question, call.send);
    }

    /** A chain of one tier, for a question that only one source can answer. */
    private <T extends Fact> Attempt<T> alone(Call<T> call, Deadline deadline) {
        return this.<T>chain()
                .then(call.source, () -> run.ask(call.source, call.question, call.send, deadline))
                .attempts()
                .getFirst();
    }
}

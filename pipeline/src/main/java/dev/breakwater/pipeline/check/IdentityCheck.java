package dev.breakwater.pipeline.check;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.LeiRecord;
import dev.breakwater.api.fact.LeiRecords;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.fact.VatRecord;
import dev.breakwater.api.identifier.CompanyId;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.identifier.Lei;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.identifier.VatNumber;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.RecordFinding;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.LeiIndex;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import dev.breakwater.api.source.Sources;
import dev.breakwater.pipeline.ask.FallbackChain;
import dev.breakwater.pipeline.ask.Inquiry;
import dev.breakwater.pipeline.ask.QuestionRun;
import dev.breakwater.pipeline.judge.Shortfall;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the company: in its national register, then in North Data, then in GLEIF. */
public final class IdentityCheck {
    private final InvestigationRequest request;
    private final @Nullable Report previous;
    private final Inquiry ask;
    private final EarlierReports store;
    private final Assessment check = new Assessment(CheckId.IDENTITY);
    private final List<Attempt<?>> attempts = new ArrayList<>();

    // What is known about the company. Each step can add to it.
    private List<Directory> directories;
    private @Nullable RegistrationNumber number;
    private @Nullable String name;
    private @Nullable Lei lei;
    private @Nullable CompanyQuery query;
    private List<Company> candidates = List.of();
    /** As the record of the given LEI has it. */
    private @Nullable Company leiHolder;

    /** The attempts of the last chain of tiers that was asked. */
    private List<? extends Attempt<?>> lastChain = List.of();

    private IdentityCheck(InvestigationRequest request, @Nullable Report previous, Inquiry ask, EarlierReports store) {
        this.request = request;
        this.previous = previous;
        this.ask = ask;
        this.store = store;
        this.directories = ask.sources().directoriesOf(request.country());
        this.number = request.knownNumber();
        this.name = request.name();
        this.lei = request.lei();
    }

    /** Once the {@code previous} version has a company, the case stays with that one and searches no more. */
    public static Identity run(
            InvestigationRequest request, @Nullable Report previous, Inquiry ask, EarlierReports store) {
        return new IdentityCheck(request, previous, ask, store).run();
    }

    private Identity run() {
        Optional<Report> pinned = Optional.ofNullable(previous).filter(report -> report.companyId() != null);
        if (!hasUniqueNumber()) {
            pinned.ifPresentOrElse(this::stayWith, this::singleOut);
        }
        if (number != null && number.isUnique()) {
            query = CompanyQuery.of(number);
        }
        Optional<Company> found = registersDenial().isPresent() ? Optional.empty() : findRecord();
        attempts.forEach(check::tried);
        if (found.isEmpty()) {
            explainAbsence();
        }
        Optional<Company> known = found.or(this::lastStored)
                .or(() -> pinned.map(Report::company)
                        .map(earlier ->
                                registersDenial().isPresent() ? earlier.withStatus(CompanyStatus.UNKNOWN) : earlier));
        return new Identity(
                pinned.map(Report::companyId)
                        .or(() -> known.map(Company::identify))
                        .orElse(null),
                known.orElseGet(this::asSubmitted),
                found.isPresent(),
                query,
                directories,
                known.isPresent() ? List.of() : candidates,
                attempts,
                check);
    }

    private Company asSubmitted() {
        return new Company(
                request.name(),
                List.of(),
                request.country().code(),
                Objects.toString(number, null),
                CompanyStatus.UNKNOWN,
                null,
                null,
                Objects.toString(lei, null),
                null);
    }

    private Optional<Company> lastStored() {
        if (registersDenial().isPresent()
                || attempts.stream().allMatch(attempt -> attempt.failure().isEmpty())) {
            return Optional.empty();
        }
        Instant now = ask.run().now();
        Optional<Report> stored = Optional.ofNullable(number)
                .flatMap(CompanyId::of)
                .flatMap(id -> store.answering(CheckId.IDENTITY, id, now.minus(EarlierReports.MAX_AGE)));
        stored.ifPresent(report -> check.usedStored(Gap.Kind.COMPANY_FROM_STORE, report, attempts, now));
        return stored.map(Report::company);
    }

    private List<String> names() {
        return name == null ? List.of() : List.of(name);
    }

    private boolean hasUniqueNumber() {
        return number != null && number.isUnique();
    }

    private void singleOut() {
        learnFromOtherIdentifiers();
        if (!hasUniqueNumber() && name != null) {
            searchFor(name);
        }
    }

    /** An LEI record gives a number and a name, and VIES gives a name. */
    private void learnFromOtherIdentifiers() {
        if (lei != null) {
            ask.leiRecords(lei, null)
                    .value()
                    .flatMap(records -> LeiMatch.byLei(records, number, names()))
                    .map(LeiRecord::company)
                    .filter(company ->
                            company.country().equals(request.country().code()))
                    .ifPresent(company -> {
                        leiHolder = company;
                        number = number == null ? company.number().orElse(null) : number;
                        name = name == null ? company.name() : name;
                    });
        }
        VatNumber vat = request.vatNumber();
        if (name == null && !hasUniqueNumber() && vat != null && vat.isInVies()) {
            Attempt<VatRecord> holder = ask.vatHolder(vat, QuestionRun.Deadline.NAMES);
            attempts.add(holder);
            name = holder.value()
                    .flatMap(record -> record.names().stream().findFirst())
                    .orElse(null);
        }
    }

    private void searchFor(String wanted) {
        FallbackChain<NameSearch> chain = ask.chain();
        Function<Matches, Result<NameSearch>> choose = matches -> NameSearch.among(matches, wanted, number);
        for (Directory directory :
                directories.stream().filter(Directory::searchesByName).toList()) {
            chain.then(
                    directory,
                    () -> ask.search(directory, request.country(), wanted).then(choose));
        }
        LeiIndex index = ask.sources().leiIndex();
        if (lei == null) {
            chain.then(
                    index,
                    () -> ask.search(index, request.country(), wanted)
                            .then(LeiMatch::asMatches)
                            .then(choose));
        }
        List<Attempt<NameSearch>> searches = record(chain.attempts());
        // A source that has just failed is not waited for a second time.
        directories = directories.stream()
                .filter(directory -> searches.stream()
                        .noneMatch(search -> search.source().equals(directory.id())
                                && search.failure().isPresent()))
                .toList();
        searches.stream().flatMap(search -> search.value().stream()).forEach(result -> {
            candidates = result.candidates();
            if (result.picked() != null && (leiHolder == null || !LeiMatch.isNamesake(leiHolder, result.picked()))) {
                adopt(result.picked(), result.picked().number());
            }
        });
    }

    /** Its number is taken as it was pinned, even if a format that was added since would refuse it. */
    private void stayWith(Report pinned) {
        Company company = pinned.company();
        adopt(
                company,
                company.number()
                        .or(() -> Optional.ofNullable(company.registrationNumber())
                                .map(stored -> RegistrationNumber.restore(request.country(), stored))
                                .filter(unfitting ->
                                        CompanyId.of(unfitting).equals(Optional.ofNullable(pinned.companyId())))));
    }

    private void adopt(Company picked, Optional<RegistrationNumber> itsNumber) {
        if (request.lei() == null) {
            check.note("The company was found by its name. Confirm that its number is the one you mean.");
        }
        number = itsNumber.orElse(null);
        if (lei == null && !hasUniqueNumber() && picked.lei() != null) {
            lei = InvalidInput.ifValid(() -> Lei.parse(requireNonNull(picked.lei())))
                    .orElse(null);
        }
        name = name == null ? picked.name() : name;
        if (!hasUniqueNumber() && picked.name() != null && picked.city() != null) {
            query = new CompanyQuery(request.country(), null, picked.name(), picked.city());
            directories = directories.stream()
                    .filter(directory -> !Directory.isRegister(directory.id()))
                    .toList();
        }
    }

    private Optional<Company> findRecord() {
        FallbackChain<CompanyRecord> chain = ask.chain();
        CompanyQuery which = query;
        if (which != null) {
            directories.forEach(directory -> chain.then(directory, () -> ask.record(directory, which)));
        }
        Sources sources = ask.sources();
        if (lei != null || number != null) {
            chain.then(sources.leiIndex(), () -> ask.leiRecords(lei, number).then(this::fromLeiIndex));
        }
        for (Attempt<CompanyRecord> attempt : record(chain.attempts())) {
            if (attempt.result() instanceof Result.Answered<CompanyRecord>(CompanyRecord entry)) {
                new RecordAssessment(check, attempt)
                        .assess(entry, request, sources.directoriesOf(request.country()), sources.leiIndex());
                return Optional.of(entry.company());
            }
        }
        return Optional.empty();
    }

    private <T> List<Attempt<T>> record(List<Attempt<T>> chain) {
        attempts.addAll(chain);
        lastChain = chain.isEmpty() ? lastChain : chain;
        return chain;
    }

    private Result<CompanyRecord> fromLeiIndex(LeiRecords records) {
        Optional<LeiRecord> match = lei != null
                ? LeiMatch.byLei(records, number, names())
                : LeiMatch.byNumber(records, requireNonNull(number), names());
        if (match.isEmpty() && lei == null && name == null && !hasUniqueNumber()) {
            candidates = LeiMatch.usable(records).map(LeiRecord::company).toList();
        }
        return match.map(record -> Result.answered(
                        new CompanyRecord(record.company(), Roster.inParts(), List.of(), LeiMatch.notes(record))))
                .orElseGet(Result::notFound);
    }

    /**
     * The register's word that there is no such company. If it leaves companies out, that counts only once every other
     * tier in use has said the same.
     */
    private Optional<? extends Attempt<?>> registersDenial() {
        boolean nobodyKnowsIt = lastChain.stream()
                .allMatch(attempt ->
                        attempt.outcome() == Outcome.NOT_FOUND || attempt.outcome() == Outcome.NOT_CONFIGURED);
        return lastChain.stream()
                .filter(attempt -> nobodyKnowsIt
                        && attempt.outcome() == Outcome.NOT_FOUND
                        && Directory.isRegister(attempt.source()))
                .findFirst();
    }

    private void explainAbsence() {
        Optional<? extends Attempt<?>> denial = registersDenial();
        if (denial.isPresent()) {
            query = null;
            check.answeredBy(denial.get());
            check.flag(
                    RecordFinding.Concern.UNKNOWN_COMPANY,
                    null,
                    denial.get(),
                    "The national register does not know this company.");
            if (lastChain.stream().anyMatch(attempt -> attempt.failure().isPresent())) {
                check.gap(Shortfall.of(Gap.Kind.COMPANY_UNIDENTIFIED).leftBy(lastChain));
            }
        } else if (!candidates.isEmpty()) {
            check.gap(Shortfall.of(Gap.Kind.SEVERAL_CANDIDATES));
        } else {
            Shortfall unidentified = Shortfall.of(Gap.Kind.COMPANY_UNIDENTIFIED).leftBy(attempts);
            check.gap(unidentified);
            if (query == null) {
                check.inherit(
                        number == null ? Gap.Kind.NUMBER_UNKNOWN : Gap.Kind.NUMBER_NOT_UNIQUE, List.of(unidentified));
            }
        }
    }
}

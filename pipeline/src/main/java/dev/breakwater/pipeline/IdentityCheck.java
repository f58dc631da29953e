package dev.breakwater.pipeline;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.LeiRecord;
import dev.breakwater.api.fact.LeiRecords;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.fact.VatRecord;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.identifier.Lei;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.identifier.VatNumber;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import dev.breakwater.api.source.StoredAnswers;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the company: in its national register, then in North Data, then in GLEIF. */
final class IdentityCheck {
    private final InvestigationRequest request;
    private final Questions ask;
    private final Assessment check = new Assessment(CheckId.IDENTITY);
    private final List<Attempt<?>> attempts = new ArrayList<>();

    // What is known about the company. Each step can add to it.
    private List<Directory> directories;
    private @Nullable RegistrationNumber number;
    private @Nullable String name;
    private @Nullable Lei lei;
    private @Nullable CompanyQuery query;
    private List<Company> candidates = List.of();

    private IdentityCheck(InvestigationRequest request, Questions ask) {
        this.request = request;
        this.ask = ask;
        this.directories = ask.sources().directories().stream()
                .filter(directory -> directory.covers(request.country()))
                .toList();
        this.number = request.knownNumber();
        this.name = request.name();
        this.lei = request.lei();
    }

    static Identity run(InvestigationRequest request, Questions ask) {
        return new IdentityCheck(request, ask).run();
    }

    private Identity run() {
        if (!hasUniqueNumber()) {
            learnFromOtherIdentifiers();
        }
        if (number != null && number.isUnique()) {
            query = CompanyQuery.of(number);
        } else if (name != null) {
            searchFor(name);
        }
        Optional<Company> found = isUnregistered() ? Optional.empty() : findRecord();
        attempts.forEach(check::tried);
        if (found.isEmpty()) {
            explainAbsence();
        }
        Company company = found.or(this::lastStored)
                .orElseGet(() -> new Company(
                        request.name(),
                        List.of(),
                        request.country().code(),
                        Objects.toString(number, null),
                        CompanyStatus.UNKNOWN,
                        null,
                        null,
                        Objects.toString(lei, null),
                        null));
        return new Identity(
                company, found.isPresent(), query, directories, found.isPresent() ? List.of() : candidates, check);
    }

    private Optional<Company> lastStored() {
        if (number == null
                || isUnregistered()
                || attempts.stream().allMatch(attempt -> attempt.failure().isEmpty())) {
            return Optional.empty();
        }
        Optional<StoredAnswers.Stored<Company>> stored = ask.storedCompany(number);
        stored.ifPresent(answer -> check.usedStored(
                answer,
                "Its name and its status, %s, are".formatted(answer.value().status()),
                ask.pass().now()));
        return stored.map(StoredAnswers.Stored::value);
    }

    private List<String> names() {
        return name == null ? List.of() : List.of(name);
    }

    private boolean hasUniqueNumber() {
        return number != null && number.isUnique();
    }

    /** An LEI record gives a number and a name, and VIES gives a name. */
    private void learnFromOtherIdentifiers() {
        if (lei != null) {
            ask.leiRecords(lei, null, Pass.Until.NAMES_ARE_DUE)
                    .value()
                    .flatMap(records -> LeiMatch.byLei(records, number, names()))
                    .map(LeiRecord::company)
                    .filter(company ->
                            company.country().equals(request.country().code()))
                    .ifPresent(company -> {
                        number = number == null ? company.number().orElse(null) : number;
                        name = name == null ? company.name() : name;
                    });
        }
        VatNumber vat = request.vatNumber();
        if (name == null && !hasUniqueNumber() && vat != null && vat.isInVies()) {
            Attempt<VatRecord> holder = ask.vat(vat, Pass.Until.NAMES_ARE_DUE);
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
        if (lei == null) {
            chain.then(
                    ask.sources().leiIndex(),
                    () -> ask.leiSearch(request.country(), wanted)
                            .then(LeiMatch::asMatches)
                            .then(choose));
        }
        List<Attempt<NameSearch>> searches = chain.run();
        attempts.addAll(searches);
        // A source that has just failed is not waited for a second time.
        directories = directories.stream()
                .filter(directory -> searches.stream()
                        .noneMatch(search -> search.source().equals(directory.id())
                                && search.failure().isPresent()))
                .toList();
        searches.stream().flatMap(search -> search.value().stream()).forEach(result -> {
            candidates = result.candidates();
            if (result.picked() != null) {
                adopt(result.picked());
            }
        });
    }

    private void adopt(Company picked) {
        check.note("The company was found by its name. Confirm that its number is the one you mean.");
        number = picked.number().orElse(null);
        lei = lei == null && picked.lei() != null
                ? InvalidInput.ifValid(() -> Lei.parse(requireNonNull(picked.lei())))
                        .orElse(null)
                : lei;
        if (number != null && number.isUnique()) {
            query = CompanyQuery.of(number);
        } else if (picked.city() != null) {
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
        if (lei != null || number != null) {
            chain.then(
                    ask.sources().leiIndex(),
                    () -> ask.leiRecords(lei, number, Pass.Until.NAMES_ARE_DUE).then(this::fromLeiIndex));
        }
        List<Attempt<CompanyRecord>> records = chain.run();
        attempts.addAll(records);
        return records.stream()
                .flatMap(attempt -> attempt.value().map(record -> assess(attempt, record)).stream())
                .findFirst();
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

    private Company assess(Attempt<?> attempt, CompanyRecord record) {
        Company company = record.company();
        check.answeredBy(attempt);
        check.examined(attempt, List.of());
        record.notes().forEach(check::note);
        record.warnings().forEach(warning -> check.flag(Finding.Kind.REGISTER_WARNING, attempt, warning));
        switch (company.status()) {
            case ACTIVE -> {}
            case DISSOLVED -> check.flag(Finding.Kind.DISSOLVED, attempt, "The company is dissolved.");
            case LIQUIDATION -> check.flag(Finding.Kind.NOT_ACTIVE, attempt, "The company is being wound up.");
            case INSOLVENT ->
                check.flag(Finding.Kind.NOT_ACTIVE, attempt, "The company is in an insolvency procedure.");
            case UNKNOWN ->
                check.flag(Finding.Kind.NOT_ACTIVE, attempt, "The source does not say that the company is active.");
        }
        if (company.name() == null) {
            check.gap(
                    "The company exists, but the register withholds its name.",
                    "Ask the company for an extract from the register.");
        } else if (request.name() != null && CompanyName.conflicts(request.name(), company.names())) {
            check.flag(
                    Finding.Kind.MISMATCH,
                    attempt,
                    "The given name is %s, but the company is %s.".formatted(request.name(), company.name()));
        }
        if (!company.country().equals(request.country().code())) {
            check.flag(
                    Finding.Kind.MISMATCH,
                    attempt,
                    "The company is in %s, not in %s.".formatted(company.country(), request.country()));
        }
        return company;
    }

    private boolean isUnregistered() {
        return !attempts.isEmpty()
                && attempts.getLast().outcome() == Outcome.NOT_FOUND
                && FallbackChain.settles(attempts.getLast());
    }

    private void explainAbsence() {
        if (isUnregistered()) {
            query = null;
            check.answeredBy(attempts.getLast());
            check.examined(attempts.getLast(), List.of());
            check.flag(
                    Finding.Kind.NOT_REGISTERED,
                    attempts.getLast(),
                    "The national register does not know this company.");
        } else if (!candidates.isEmpty()) {
            check.gap(
                    "The request does not single out one company.",
                    "Choose among the candidates, and investigate it by its number or LEI.");
        } else {
            check.unanswered("The company could not be identified.", attempts);
        }
        if (query == null && !isUnregistered() && candidates.isEmpty()) {
            check.gap(
                    number == null
                            ? "Its registration number is unknown."
                            : "Its number is unique only within one court or state.",
                    request.country().code().equals("DE")
                            ? "Give the number with its court, such as HRB 12345 Hamburg."
                            : "Give its registration number and name, or its LEI.");
        }
    }
}

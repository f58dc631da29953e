package dev.breakwater.pipeline;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.LeiRecord;
import dev.breakwater.api.fact.LeiRecords;
import dev.breakwater.api.fact.Parent;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.identifier.Lei;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.source.Attempt;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the company's LEI record and its accounting parents.
 *
 * @param lei the company's LEI, unless the given one proved to be somebody else's
 * @param names the record's names, which are screened if they are new
 */
record LeiCheck(@Nullable String lei, List<String> names, List<Party> parents, Assessment assessment) {

    static LeiCheck run(InvestigationRequest request, Identity identity, Questions ask) {
        var check = new Assessment(CheckId.LEI);
        Company company = identity.company();
        RegistrationNumber number = company.number().orElse(null);
        Lei lei = leiToAskFor(request, company);
        if (lei == null && number == null) {
            check.gap(
                    "There is no LEI and no registration number to look for.",
                    "Give the company's LEI or registration number.");
            return new LeiCheck(null, List.of(), List.of(), check);
        }
        Attempt<LeiRecords> attempt = ask.leiRecords(lei, number, Pass.Until.END);
        check.tried(attempt);
        if (attempt.failure().isPresent()) {
            check.unanswered("The LEI record and parents are unknown.", List.of(attempt));
            return new LeiCheck(Objects.toString(lei, null), List.of(), List.of(), check);
        }
        check.answeredBy(attempt);
        if (identity.verified()) {
            check.examined(attempt, List.of());
        }
        LeiRecords records = attempt.value().orElse(new LeiRecords(List.of(), false));
        Optional<LeiRecord> own = lei != null
                ? given(check, attempt, lei, records, company)
                : found(check, records, requireNonNull(number), company);
        List<String> names = (lei != null ? records.records().stream() : own.stream())
                .flatMap(record -> record.company().names().stream())
                .toList();
        own.ifPresent(record -> assess(check, attempt, record, company));
        return new LeiCheck(
                own.map(LeiRecord::lei).orElse(null),
                names,
                own.map(record -> parents(check, record, ask)).orElse(List.of()),
                check);
    }

    /** A look-up by a national number is already under way, and gives the same record. */
    private static @Nullable Lei leiToAskFor(InvestigationRequest request, Company company) {
        String listed = company.lei();
        return request.lei() != null || listed == null || request.knownNumber() != null
                ? request.lei()
                : InvalidInput.ifValid(() -> Lei.parse(listed)).orElse(null);
    }

    private static Optional<LeiRecord> given(
            Assessment check, Attempt<?> attempt, Lei lei, LeiRecords records, Company company) {
        if (records.records().isEmpty()) {
            check.flag(Finding.Kind.NOT_REGISTERED, attempt, "GLEIF does not know the LEI %s.".formatted(lei));
            return Optional.empty();
        }
        LeiRecord record = records.records().getFirst();
        if (record.isErroneous()) {
            check.flag(
                    Finding.Kind.REGISTER_WARNING,
                    attempt,
                    "GLEIF marks the LEI %s as %s.%s"
                            .formatted(
                                    lei,
                                    record.registration(),
                                    record.successor() == null
                                            ? ""
                                            : " It is replaced by " + record.successor() + "."));
            return Optional.empty();
        }
        if (isAnotherCompany(record.company(), company)) {
            check.flag(
                    Finding.Kind.MISMATCH,
                    attempt,
                    "The LEI %s belongs to %s.".formatted(lei, record.company().name()));
            return Optional.empty();
        }
        return Optional.of(record);
    }

    private static boolean isAnotherCompany(Company listed, Company ours) {
        Optional<RegistrationNumber> number = ours.number();
        Optional<Boolean> sameNumber = number.flatMap(own -> listed.number().map(own::hasSameValue));
        if (!listed.country().equals(ours.country()) || sameNumber.equals(Optional.of(false))) {
            return true;
        }
        return !(sameNumber.isPresent() && number.orElseThrow().isNational())
                && listed.names().stream().allMatch(name -> CompanyName.conflicts(name, ours.names()));
    }

    private static Optional<LeiRecord> found(
            Assessment check, LeiRecords records, RegistrationNumber number, Company company) {
        Optional<LeiRecord> own = LeiMatch.byNumber(records, number, company.names());
        boolean cannotTell = records.truncated()
                || (company.name() == null && LeiMatch.usable(records).findAny().isPresent());
        if (own.isEmpty() && cannotTell) {
            check.gap(
                    "GLEIF has records with this number, but none can be tied to this company.",
                    "Give the company's name or LEI.");
        } else if (own.isEmpty()) {
            check.notApplicable("GLEIF has no LEI under this company's number. Most companies have none.");
        }
        return own;
    }

    private static void assess(Assessment check, Attempt<?> attempt, LeiRecord record, Company company) {
        check.note("The LEI is %s, with registration %s.".formatted(record.lei(), record.registration()));
        LeiMatch.notes(record).forEach(check::note);
        if (record.company().status() != CompanyStatus.ACTIVE
                && record.company().status() != company.status()) {
            check.flag(Finding.Kind.NOT_ACTIVE, attempt, "GLEIF does not list the company as active.");
        }
    }

    private static List<Party> parents(Assessment check, LeiRecord record, Questions ask) {
        List<Attempt<Parent>> attempts =
                ask.pass().each(record.parents(), link -> ask.parent(new Lei(record.lei()), link));
        List<Party> parents = new ArrayList<>();
        for (int i = 0; i < attempts.size(); i++) {
            String role = record.parents().get(i).level() + " parent";
            check.tried(attempts.get(i));
            Parent parent = attempts.get(i).value().orElse(null);
            if (parent == null) {
                check.unanswered("The " + role + " is unknown.", List.of(attempts.get(i)));
            } else if (parent.company() != null) {
                Company company = parent.company();
                parents.add(new Party(
                        Party.Kind.COMPANY,
                        requireNonNull(company.name()),
                        company.otherNames(),
                        List.of(role),
                        null,
                        company.country(),
                        company.registrationNumber(),
                        company.lei(),
                        false));
            } else {
                check.note(
                        parent.exception() == null
                                ? "No %s is filed, which does not prove that there is none.".formatted(role)
                                : "No %s is named, for the reason %s.".formatted(role, parent.exception()));
            }
        }
        return parents;
    }
}

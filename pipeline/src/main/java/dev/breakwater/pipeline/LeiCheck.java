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
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the company's LEI record and its accounting parents.
 *
 * @param lei the company's LEI, once GLEIF has confirmed that it is this company's
 * @param names the record's names, which are screened if they are new
 * @param hasUnreadParent whether the record names a parent that could not be read, and so not screened
 */
record LeiCheck(
        @Nullable String lei, List<String> names, List<Party> parents, boolean hasUnreadParent, Assessment assessment) {

    static LeiCheck run(InvestigationRequest request, Identity identity, Questions ask) {
        var check = new Assessment(CheckId.LEI);
        Company company = identity.company();
        RegistrationNumber number = company.number().orElse(null);
        Lei lei = leiToAskFor(request, company);
        if (lei == null && number == null) {
            check.gap(
                    "There is no LEI and no registration number to look for.",
                    "Give the company's LEI or registration number.");
            return new LeiCheck(null, List.of(), List.of(), false, check);
        }
        Attempt<LeiRecords> attempt = ask.leiRecords(lei, number, Pass.Until.END);
        check.tried(attempt);
        if (attempt.failure().isPresent()) {
            check.unanswered("The LEI record and parents are unknown.", List.of(attempt));
            return new LeiCheck(null, List.of(), List.of(), false, check);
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
        List<Party> parents = new ArrayList<>();
        boolean allRead =
                own.map(record -> readParents(check, record, ask, parents)).orElse(true);
        return new LeiCheck(own.map(LeiRecord::lei).orElse(null), names, parents, !allRead, check);
    }

    private static @Nullable Lei leiToAskFor(InvestigationRequest request, Company company) {
        String listed = company.lei();
        return request.lei() != null || listed == null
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

    /** Adds the parents, and returns whether every one that the record names was read. */
    private static boolean readParents(Assessment check, LeiRecord record, Questions ask, List<Party> parents) {
        List<List<Attempt<Parent>>> levels =
                ask.pass().each(record.parents(), link -> askForParent(new Lei(record.lei()), link, ask));
        boolean allRead = true;
        for (int i = 0; i < levels.size(); i++) {
            LeiRecord.ParentLink link = record.parents().get(i);
            String role = link.level() + " parent";
            levels.get(i).forEach(check::tried);
            Parent parent = levels.get(i).getLast().value().orElse(null);
            Company company = parent == null ? null : parent.company();
            if (company != null && company.name() != null) {
                parents.add(new Party(
                        Party.Kind.COMPANY,
                        company.name(),
                        company.otherNames(),
                        List.of(role),
                        null,
                        company.country(),
                        company.registrationNumber(),
                        company.lei(),
                        false));
            } else if (parent == null || company != null) {
                check.unanswered("The " + role + " is unknown.", levels.get(i));
                allRead &= !link.named();
            } else {
                check.note(
                        parent.exception() == null
                                ? "No %s is filed, which does not prove that there is none.".formatted(role)
                                : "No %s is named, for the reason %s.".formatted(role, parent.exception()));
            }
        }
        return allRead;
    }

    /** If the parent's record has gone since the link was made, a reason may have been filed in its place. */
    private static List<Attempt<Parent>> askForParent(Lei child, LeiRecord.ParentLink link, Questions ask) {
        Attempt<Parent> first = ask.parent(child, link);
        return link.named()
                        && first.value()
                                .filter(parent -> parent.company() == null)
                                .isPresent()
                ? List.of(first, ask.parent(child, new LeiRecord.ParentLink(link.level(), false)))
                : List.of(first);
    }
}

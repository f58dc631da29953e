package dev.breakwater.pipeline.check;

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
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.RecordFinding.Concern;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.pipeline.ask.Inquiry;
import dev.breakwater.pipeline.judge.Shortfall;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the company's LEI record, and then its accounting parents. */
public final class LeiCheck {
    private final Inquiry ask;
    private final Identity identity;
    private final boolean isFoundByName;
    private final Assessment check = new Assessment(CheckId.LEI);
    private final List<String> names = new ArrayList<>();
    private final List<Shortfall> hidingParents = new ArrayList<>();
    private @Nullable LeiRecord own;
    private @Nullable Instant settledAt;

    private LeiCheck(InvestigationRequest request, Identity identity, Inquiry ask) {
        this.isFoundByName = request.knownNumber() == null;
        this.identity = identity;
        this.ask = ask;
    }

    public static LeiCheck findRecord(
            InvestigationRequest request, Identity identity, Optional<String> remembered, Inquiry ask) {
        var found = new LeiCheck(request, identity, ask);
        found.find(request.lei(), remembered.orElse(null));
        return found;
    }

    public Assessment assessment() {
        return check;
    }

    /** The names in the records that were read, which are screened if they are new. */
    public List<String> names() {
        return names;
    }

    /** Those in the company's own record. */
    public List<String> ownNames() {
        return own == null ? List.of() : own.company().names();
    }

    /** The company's LEI as GLEIF confirms it. While GLEIF has not answered, the {@code earlier} one stands. */
    public @Nullable String leiOr(@Nullable String earlier) {
        if (own != null) {
            return own.lei();
        }
        return settledAt == null ? earlier : null;
    }

    /** The gaps behind which a parent may be, and so have gone unscreened. */
    public List<Shortfall> hidingParents() {
        return hidingParents;
    }

    /** Whether GLEIF has since been read in full, so that a parent which it did not name again has gone. */
    public boolean supersedes(Party.Tie tie) {
        return settledAt != null && hidingParents.isEmpty() && !settledAt.isBefore(tie.at());
    }

    public List<Party> readParents() {
        LeiRecord record = own;
        if (record == null) {
            return List.of();
        }
        List<List<Attempt<Parent>>> levels =
                ask.run().each(record.parents(), link -> askForParent(new Lei(record.lei()), link));
        return IntStream.range(0, levels.size())
                .boxed()
                .flatMap(i -> parent(record.parents().get(i), levels.get(i)).stream())
                .toList();
    }

    private void find(@Nullable Lei given, @Nullable String remembered) {
        Company company = identity.company();
        RegistrationNumber number = company.number().orElse(null);
        // A remembered LEI is asked for last, so that the first question is the same in every pass.
        String listed = identity.verified() || number == null ? company.lei() : null;
        Lei lei = given != null || listed == null
                ? given
                : InvalidInput.ifValid(() -> Lei.parse(listed)).orElse(null);
        if (lei == null && number == null) {
            check.gap(Shortfall.of(Gap.Kind.NOTHING_TO_FIND_LEI_BY));
            return;
        }
        if (lei != null) {
            read(ask.leiRecords(lei, null), (attempt, records) -> verify(attempt, lei, records));
        }
        // After a wrong LEI the company's own is looked for too, or its parents would go unread.
        if (number != null && own == null && (lei == null || settledAt != null)) {
            read(ask.leiRecords(null, number), (attempt, records) -> pick(records, number));
        }
        // A record can lose or respell its register number. That does not end the company's LEI, or its parents.
        if (own == null && settledAt != null && remembered != null && !remembered.equals(Objects.toString(lei, null))) {
            InvalidInput.ifValid(() -> Lei.parse(remembered))
                    .ifPresent(earlier -> read(
                            ask.leiRecords(earlier, null),
                            (attempt, records) -> LeiMatch.usable(records)
                                    .filter(record -> !isAnotherCompany(record.company(), company))
                                    .findFirst()));
        }
        if (own == null && lei == null && check.gaps().isEmpty()) {
            check.notApplicable("GLEIF has no LEI under this company's number. Most companies have none.");
        }
    }

    private void read(Attempt<LeiRecords> attempt, BiFunction<Attempt<?>, LeiRecords, Optional<LeiRecord>> choose) {
        check.tried(attempt);
        if (attempt.failure().isPresent()) {
            // An operator who switches GLEIF off has chosen to do without its parents, as the gap in this check says.
            gap(
                    Shortfall.of(Gap.Kind.LEI_UNREAD).leftBy(List.of(attempt)),
                    attempt.outcome() != Outcome.NOT_CONFIGURED);
            settledAt = null;
            return;
        }
        check.answeredBy(attempt);
        if (identity.verified()) {
            check.examined(attempt);
        }
        settledAt = attempt.at();
        choose.apply(attempt, attempt.value().orElse(new LeiRecords(List.of(), false)))
                .ifPresent(record -> accept(attempt, record));
    }

    private Optional<LeiRecord> verify(Attempt<?> attempt, Lei lei, LeiRecords records) {
        if (records.records().isEmpty()) {
            check.flag(Concern.UNKNOWN_LEI, lei, attempt, "GLEIF does not know the LEI %s.".formatted(lei));
            return Optional.empty();
        }
        LeiRecord record = records.records().getFirst();
        if (record.isErroneous()) {
            String successor = record.successor() == null ? "" : " It is replaced by " + record.successor() + ".";
            check.flag(
                    Concern.ERRONEOUS_LEI,
                    lei,
                    attempt,
                    "GLEIF marks the LEI %s as %s.%s".formatted(lei, record.registration(), successor));
        } else if (isAnotherCompany(record.company(), identity.company())) {
            check.flag(
                    Concern.OTHERS_LEI,
                    lei,
                    attempt,
                    "The LEI %s belongs to %s.".formatted(lei, record.company().name()));
        } else if (isFoundByName && LeiMatch.isNamesake(record.company(), identity.company())) {
            check.flag(
                    Concern.OTHERS_LEI,
                    lei,
                    attempt,
                    "The LEI %s belongs to %s in %s, and the company that was found is in %s."
                            .formatted(
                                    lei,
                                    record.company().name(),
                                    record.company().city(),
                                    identity.company().city()));
        } else {
            return Optional.of(record);
        }
        names.addAll(record.company().names());
        return Optional.empty();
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

    private Optional<LeiRecord> pick(LeiRecords records, RegistrationNumber number) {
        Company company = identity.company();
        Optional<LeiRecord> match = LeiMatch.byNumber(records, number, company.names());
        boolean cannotTell = records.truncated()
                || (company.name() == null && LeiMatch.usable(records).findAny().isPresent());
        if (match.isEmpty() && cannotTell) {
            gap(Shortfall.of(Gap.Kind.LEI_UNCERTAIN), true);
        }
        return match;
    }

    private void accept(Attempt<?> attempt, LeiRecord record) {
        own = record;
        names.addAll(record.company().names());
        check.note("The LEI is %s, with registration %s.".formatted(record.lei(), record.registration()));
        LeiMatch.notes(record).forEach(check::note);
        CompanyStatus status = record.company().status();
        if (status != CompanyStatus.ACTIVE && status != identity.company().status()) {
            check.flag(Concern.INACTIVE_LEI, status, attempt, "GLEIF does not list the company as active.");
        }
    }

    private Optional<Party> parent(LeiRecord.ParentLink link, List<Attempt<Parent>> attempts) {
        String role = link.level() + " parent";
        attempts.forEach(check::tried);
        Attempt<Parent> last = attempts.getLast();
        Parent parent = last.value().orElse(null);
        Company company = parent == null ? null : parent.company();
        if (company != null && company.name() != null) {
            return Optional.of(
                    Party.company(company.names(), role, company.country(), company.registrationNumber(), company.lei())
                            .withTies(List.of(new Party.Tie(Party.Relation.PARENT, last.source(), last.at()))));
        } else if (parent == null || company != null) {
            gap(Shortfall.of(Gap.Kind.PARENT_UNREAD, role).about(role).leftBy(attempts), link.named());
        } else {
            check.note(
                    parent.exception() == null
                            ? "No %s is filed, which does not prove that there is none.".formatted(role)
                            : "No %s is named, for the reason %s.".formatted(role, parent.exception()));
        }
        return Optional.empty();
    }

    private void gap(Shortfall gap, boolean mayHideAParent) {
        check.gap(gap);
        if (mayHideAParent) {
            hidingParents.add(gap);
        }
    }

    /** If the parent's record has gone since the link was made, a reason may have been filed in its place. */
    private List<Attempt<Parent>> askForParent(Lei child, LeiRecord.ParentLink link) {
        Attempt<Parent> first = ask.parent(child, link);
        return link.named()
                        && first.value()
                                .filter(parent -> parent.company() == null)
                                .isPresent()
                ? List.of(first, ask.parent(child, new LeiRecord.ParentLink(link.level(), false)))
                : List.of(first);
    }
}

package dev.breakwater.pipeline.check;

import dev.breakwater.api.fact.VatRecord;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.identifier.VatNumber;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.RecordFinding.Concern;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.Result;
import dev.breakwater.api.source.Sources;
import dev.breakwater.pipeline.ask.Inquiry;
import dev.breakwater.pipeline.ask.QuestionRun;
import dev.breakwater.pipeline.judge.SearchDone;
import dev.breakwater.pipeline.judge.Shortfall;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Verifies the VAT number that the caller gave or the register lists, and that it is this company's.
 *
 * @param names the holder's names, which are screened if they are new
 */
public record VatCheck(List<String> names, Assessment assessment) {
    public boolean isAnotherCompanys() {
        return assessment.hasFlagged(Concern.OTHERS_VAT_NUMBER);
    }

    /** The number that the register lists. While its entry cannot be read, the one of the version before stands. */
    public static @Nullable String listedNumber(Identity identity, @Nullable Report previous, Sources sources) {
        String listed = identity.company().vatNumber();
        return listed != null
                        || previous == null
                        || unreadRegister(identity, sources).isEmpty()
                ? listed
                : previous.company().vatNumber();
    }

    public static VatCheck run(InvestigationRequest request, Identity identity, @Nullable String listed, Inquiry ask) {
        var check = new Assessment(CheckId.VAT);
        VatNumber number = Optional.ofNullable(request.vatNumber())
                .or(() -> Optional.ofNullable(listed)
                        .flatMap(text -> InvalidInput.ifValid(() -> VatNumber.parse(request.country(), text))))
                .orElse(null);
        if (number == null) {
            explainAbsence(check, identity, ask.sources());
            return new VatCheck(List.of(), check);
        } else if (!number.isInVies()) {
            check.notApplicable(
                    "VIES does not cover %s numbers, so this one was not verified.".formatted(number.prefix()));
            return new VatCheck(List.of(), check);
        }
        Attempt<VatRecord> attempt = ask.vatHolder(number, QuestionRun.Deadline.END);
        check.tried(attempt);
        switch (attempt.result()) {
            case Result.Failed<VatRecord> failed ->
                check.gap(Shortfall.of(Gap.Kind.VAT_NUMBER_UNVERIFIED).leftBy(List.of(attempt)));
            case Result.NotFound<VatRecord> invalid -> {
                check.answeredBy(attempt);
                check.examined(attempt);
                check.flag(
                        Concern.INVALID_VAT_NUMBER,
                        number,
                        attempt,
                        "VIES says that %s is not a valid VAT number.".formatted(number));
            }
            case Result.Answered<VatRecord>(VatRecord holder) -> assessHolder(check, attempt, number, holder, identity);
        }
        return new VatCheck(attempt.value().map(VatRecord::names).orElse(List.of()), check);
    }

    /** A number that an outage has hidden is a gap. Only one that nobody lists makes the check not applicable. */
    private static void explainAbsence(Assessment check, Identity identity, Sources sources) {
        List<Attempt<?>> unread = unreadRegister(identity, sources);
        if (!unread.isEmpty()) {
            check.gap(Shortfall.of(Gap.Kind.VAT_NUMBER_UNKNOWN).leftBy(unread));
        } else if (!identity.candidates().isEmpty()) {
            check.gap(Shortfall.of(Gap.Kind.VAT_NUMBER_UNKNOWN));
        } else {
            check.notApplicable("No VAT number is known.");
        }
    }

    /** The failed attempts of a register that would have listed the number. */
    private static List<Attempt<?>> unreadRegister(Identity identity, Sources sources) {
        return identity.attempts().stream()
                .filter(attempt -> attempt.failure().isPresent()
                        && sources.directories().stream()
                                .anyMatch(directory -> directory.id().equals(attempt.source())
                                        && directory.publishes().contains(Directory.Published.VAT_NUMBERS)))
                .toList();
    }

    private static void assessHolder(
            Assessment check, Attempt<?> attempt, VatNumber number, VatRecord holder, Identity identity) {
        check.answeredBy(attempt);
        check.note(number + " is valid.");
        Optional<RegistrationNumber> ours = identity.company().number();
        Optional<RegistrationNumber> holders = number.registrationNumber()
                .filter(held ->
                        ours.isPresent() && held.country().equals(ours.get().country()));
        boolean anotherCompanys;
        if (holders.isPresent()) {
            anotherCompanys = !holders.equals(ours);
        } else if (holder.names().isEmpty() || identity.company().name() == null) {
            check.note("Its holder could not be compared with the company, for want of a name.");
            check.searched(new SearchDone.OfRecord(
                    Set.of(attempt.source()), attempt.at(), Set.of(Concern.INVALID_VAT_NUMBER)));
            return;
        } else {
            anotherCompanys = holder.names().stream()
                    .allMatch(name ->
                            CompanyName.conflicts(name, identity.company().names()));
        }
        if (identity.verified()) {
            check.examined(attempt);
        }
        if (anotherCompanys) {
            check.flag(
                    Concern.OTHERS_VAT_NUMBER,
                    holder.names().stream().findFirst().orElse(null),
                    attempt,
                    "The VAT number %s belongs to %s."
                            .formatted(
                                    number, holder.names().stream().findFirst().orElse("another company")));
        }
    }
}

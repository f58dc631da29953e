package dev.breakwater.pipeline;

import dev.breakwater.api.fact.VatRecord;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.identifier.VatNumber;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Result;
import java.util.List;
import java.util.Optional;

/**
 * Verifies the VAT number that the caller gave or the register lists, and that it is this company's.
 *
 * @param names the holder's names, which are screened if they are new
 */
record VatCheck(List<String> names, Assessment assessment) {

    static VatCheck run(InvestigationRequest request, Identity identity, Questions ask) {
        var check = new Assessment(CheckId.VAT);
        VatNumber number = Optional.ofNullable(request.vatNumber())
                .or(() -> Optional.ofNullable(identity.company().vatNumber())
                        .flatMap(listed -> InvalidInput.ifValid(() -> VatNumber.parse(request.country(), listed))))
                .orElse(null);
        if (number == null || !number.isInVies()) {
            check.notApplicable(
                    number == null
                            ? "No VAT number is known."
                            : "VIES does not cover %s numbers, so this one was not verified."
                                    .formatted(number.prefix()));
            return new VatCheck(List.of(), check);
        }
        Attempt<VatRecord> attempt = ask.vat(number, Pass.Until.END);
        check.tried(attempt);
        switch (attempt.result()) {
            case Result.Failed<VatRecord> failed -> check.unanswered("The VAT number is unverified.", List.of(attempt));
            case Result.NotFound<VatRecord> invalid -> {
                check.answeredBy(attempt);
                check.flag(
                        Finding.Kind.NOT_REGISTERED,
                        attempt,
                        "VIES says that %s is not a valid VAT number.".formatted(number));
            }
            case Result.Answered<VatRecord>(VatRecord holder) -> assessHolder(check, attempt, number, holder, identity);
        }
        return new VatCheck(attempt.value().map(VatRecord::names).orElse(List.of()), check);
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
            anotherCompanys = false;
        } else {
            anotherCompanys = holder.names().stream()
                    .allMatch(name ->
                            CompanyName.conflicts(name, identity.company().names()));
        }
        if (identity.verified()) {
            check.examined(attempt, List.of());
        }
        if (anotherCompanys) {
            check.flag(
                    Finding.Kind.MISMATCH,
                    attempt,
                    "The VAT number %s belongs to %s."
                            .formatted(
                                    number, holder.names().stream().findFirst().orElse("another company")));
        }
    }
}

package dev.breakwater.sandbox;

import static dev.breakwater.sandbox.Call.object;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.time.Instant;
import java.util.Optional;

final class ViesStandIn {
    private ViesStandIn() {}

    static ResponseDefinitionBuilder answer(Call call) {
        String state = call.body().path("countryCode").asText();
        String number = call.body().path("vatNumber").asText();
        Optional<Invented> holder = Invented.in(state)
                .filter(company ->
                        company != Invented.DISSOLVED && company.vatNumber().equals(Optional.of(state + number)))
                .findFirst();
        // Germany confirms a number but withholds its holder.
        Optional<Invented> shown = holder.filter(company -> !state.equals("DE"));
        return Call.ok(object(
                "countryCode",
                state,
                "vatNumber",
                number,
                "requestDate",
                Instant.now(),
                "valid",
                holder.isPresent(),
                "requestIdentifier",
                "",
                "name",
                shown.map(company -> company.legalName).orElse("---"),
                "address",
                shown.map(company -> "1 QUAI DES FABLES\n" + company.city).orElse("---")));
    }
}

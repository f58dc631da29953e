package dev.breakwater.clients.fr;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The API's reply, as far as we read it. Any field can be "[NON-DIFFUSIBLE]", so dates are read as text too. */
final class FrenchRegisterWire {
    private FrenchRegisterWire() {}

    record Results(
            List<Unit> results,
            @JsonProperty("total_results") int total) {}

    record Unit(
            String siren,
            @JsonProperty("nom_complet") @Nullable String fullName,
            @JsonProperty("nom_raison_sociale") @Nullable String legalName,
            @JsonProperty("etat_administratif") @Nullable String state,
            @JsonProperty("date_fermeture") @Nullable String closedOn,
            @JsonProperty("siege") @Nullable Seat seat,
            @JsonProperty("dirigeants") @Nullable List<Officer> officers,
            @JsonProperty("tva") @Nullable List<String> vatNumbers) {}

    record Seat(
            @JsonProperty("adresse") @Nullable String address,
            @JsonProperty("libelle_commune") @Nullable String city) {}

    record Officer(
            @JsonProperty("nom") @Nullable String surname,
            @JsonProperty("prenoms") @Nullable String givenNames,
            @JsonProperty("date_de_naissance") @Nullable String birthMonth,
            @JsonProperty("annee_de_naissance") @Nullable String birthYear,
            @JsonProperty("denomination") @Nullable String companyName,
            @Nullable String siren,
            @JsonProperty("qualite") @Nullable String role) {}
}

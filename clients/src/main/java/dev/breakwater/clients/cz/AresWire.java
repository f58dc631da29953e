package dev.breakwater.clients.cz;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** ARES's replies, as far as we read them. In a history, the current row is the one that was never deleted. */
final class AresWire {
    private AresWire() {}

    record Search(
            @JsonProperty("pocetCelkem") int total,
            @JsonProperty("ekonomickeSubjekty") @Nullable List<Summary> subjects) {}

    record Summary(
            @Nullable String ico,
            @JsonProperty("obchodniJmeno") String name,
            @JsonProperty("sidlo") @Nullable Seat seat,
            @JsonProperty("datumZaniku") @Nullable String endedOn,
            @JsonProperty("dic") @Nullable String vat,
            @JsonProperty("dicSkDph") @Nullable String groupVat,
            @JsonProperty("seznamRegistraci") @Nullable Map<String, String> registers) {}

    record Seat(
            @JsonProperty("nazevObce") @Nullable String city,
            @JsonProperty("textovaAdresa") @Nullable String address) {}

    record Entries(
            @JsonProperty("icoId") String ico,
            @JsonProperty("zaznamy") List<Entry> entries) {}

    record Entry(
            @JsonProperty("primarniZaznam") @Nullable Boolean primary,
            @JsonProperty("obchodniJmeno") @Nullable List<Name> names,
            @JsonProperty("statutarniOrgany") @Nullable List<Body> statutoryBodies,
            @JsonProperty("ostatniOrgany") @Nullable List<Body> otherBodies,
            @JsonProperty("akcionari") @Nullable List<Body> shareholders,
            @JsonProperty("spolecnici") @Nullable List<Body> partners,
            @JsonProperty("insolvence") @Nullable List<Body> insolvencies) {}

    record Name(@JsonProperty("hodnota") String value) {}

    record Body(
            @JsonProperty("datumVymazu") @Nullable String deletedOn,
            @JsonProperty("clenoveOrganu") @Nullable List<Member> members,
            @JsonProperty("spolecnik") @Nullable List<Partner> partners,
            @JsonProperty("spolecnyPodil") @Nullable List<JointStake> jointStakes,
            @JsonProperty("spravce") @Nullable List<Member> trustees) {}

    record Partner(
            @JsonProperty("datumVymazu") @Nullable String deletedOn,
            @JsonProperty("osoba") Member member,
            @JsonProperty("podil") @Nullable JsonNode stakes) {}

    record JointStake(
            @JsonProperty("datumVymazu") @Nullable String deletedOn,
            @JsonProperty("podilnik") @Nullable List<Member> holders,
            @JsonProperty("podil") @Nullable JsonNode stakes) {}

    record Member(
            @JsonProperty("datumVymazu") @Nullable String deletedOn,
            @JsonProperty("nazevAngazma") @Nullable String engagement,
            @JsonProperty("clenstvi") @Nullable Membership membership,
            @JsonProperty("fyzickaOsoba") @Nullable Person person,
            @JsonProperty("pravnickaOsoba") @Nullable Entity entity) {}

    record Membership(@JsonProperty("funkce") @Nullable Office office) {}

    record Office(@JsonProperty("nazev") @Nullable String name) {}

    record Person(
            @JsonProperty("jmeno") @Nullable String givenNames,
            @JsonProperty("prijmeni") @Nullable String surname,
            @JsonProperty("datumNarozeni") @Nullable String born) {}

    record Entity(
            @JsonProperty("obchodniJmeno") @Nullable String name,
            @Nullable String ico,
            @JsonProperty("zastoupeni") @Nullable List<Member> representatives) {}
}

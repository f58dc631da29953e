package dev.breakwater.clients.nl;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** KVK's replies, as far as we read them. */
final class KvkWire {
    private KvkWire() {}

    record Profile(
            @JsonProperty("kvkNummer") String number,
            @JsonProperty("naam") String name,
            @JsonProperty("statutaireNaam") @Nullable String legalName,
            @JsonProperty("handelsnamen") @Nullable List<TradeName> tradeNames,
            @JsonProperty("materieleRegistratie") @Nullable Period period,
            @JsonProperty("_embedded") @Nullable Places places) {}

    record TradeName(@JsonProperty("naam") String name) {}

    record Period(@JsonProperty("datumEinde") @Nullable String endedOn) {}

    record Places(
            @JsonProperty("hoofdvestiging") @Nullable Place mainBranch,
            @JsonProperty("eigenaar") @Nullable Place legalEntity) {}

    record Place(@JsonProperty("adressen") @Nullable List<Address> addresses) {}

    record Address(
            @JsonProperty("volledigAdres") @Nullable String whole,
            @JsonProperty("plaats") @Nullable String city) {}

    record Search(
            @JsonProperty("totaal") int total,
            @JsonProperty("resultaten") List<Row> rows) {}

    record Row(
            @JsonProperty("kvkNummer") String number,
            @JsonProperty("naam") String name,
            @Nullable String type,
            @JsonProperty("actief") @Nullable String active,
            @JsonProperty("adres") @Nullable RowAddress address) {}

    record RowAddress(
            @JsonProperty("binnenlandsAdres") @Nullable Address domestic) {}
}

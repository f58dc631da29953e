package dev.breakwater.clients.no;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The register's replies, as far as we read them. It leaves out empty fields. */
final class BrregWire {
    private BrregWire() {}

    record Entity(
            @JsonProperty("organisasjonsnummer") String number,
            @JsonProperty("navn") @Nullable String name,
            @JsonProperty("historiskeNavn") @Nullable List<FormerName> formerNames,
            @JsonProperty("forretningsadresse") @Nullable Address address,
            @JsonProperty("respons_klasse") @Nullable String kind,
            @JsonProperty("slettedato") @Nullable String deletedOn,
            @JsonProperty("konkurs") @Nullable Boolean bankrupt,
            @JsonProperty("underAvvikling") @Nullable Boolean windingUp,

            @JsonProperty("underTvangsavviklingEllerTvangsopplosning") @Nullable
            Boolean forcedWindingUp,

            @JsonProperty("underRekonstruksjonsforhandlingDato") @Nullable
            String reconstructionSince,

            @JsonProperty("underUtenlandskInsolvensbehandlingDato") @Nullable
            String foreignInsolvencySince,

            @JsonProperty("paategninger") @Nullable List<JsonNode> annotations) {}

    record FormerName(@JsonProperty("navn") String name) {}

    record Address(
            @JsonProperty("adresse") @Nullable List<String> lines,
            @JsonProperty("postnummer") @Nullable String postalCode,
            @JsonProperty("poststed") @Nullable String city) {}

    record SubUnit(@JsonProperty("overordnetEnhet") String parent) {}

    record Search(@JsonProperty("_embedded") @Nullable Rows rows, Paging page) {}

    record Rows(@JsonProperty("enheter") List<Entity> entities) {}

    record Paging(int totalElements) {}

    record Roles(@JsonProperty("rollegrupper") List<Group> groups) {}

    record Group(@JsonProperty("roller") @Nullable List<Role> roles) {}

    record Role(
            Type type,
            @Nullable Person person,
            @JsonProperty("enhet") @Nullable Holder entity,
            @JsonProperty("bostyrer") @Nullable Trustee trustee,
            @JsonProperty("ansvarsandel") @Nullable String share,
            @JsonProperty("avregistrert") @Nullable Boolean deregistered,
            @JsonProperty("fratraadt") @Nullable Boolean resigned) {}

    record Type(
            @JsonProperty("kode") String code,
            @JsonProperty("beskrivelse") @Nullable String name) {}

    record Person(
            @JsonProperty("navn") @Nullable Name name,
            @JsonProperty("fodselsdato") @Nullable String born,
            @JsonProperty("erDoed") @Nullable Boolean dead) {}

    record Name(
            @JsonProperty("fornavn") @Nullable String first,
            @JsonProperty("mellomnavn") @Nullable String middle,
            @JsonProperty("etternavn") String last) {}

    record Holder(
            @JsonProperty("navn") @Nullable List<String> nameLines,
            @JsonProperty("organisasjonsnummer") @Nullable String number) {}

    record Trustee(@JsonProperty("navn") String name) {}
}

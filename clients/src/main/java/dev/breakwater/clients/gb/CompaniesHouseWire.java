package dev.breakwater.clients.gb;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Companies House's replies, as far as we read them. */
final class CompaniesHouseWire {
    private CompaniesHouseWire() {}

    record Profile(
            @JsonProperty("company_name") String name,
            @JsonProperty("company_number") String number,
            @JsonProperty("company_status") @Nullable String status,
            @JsonProperty("company_status_detail") @Nullable String statusDetail,
            @JsonProperty("date_of_cessation") @Nullable String ceasedOn,

            @JsonProperty("registered_office_address") @Nullable
            Address address,

            @JsonProperty("previous_company_names") @Nullable
            List<FormerName> formerNames) {}

    record FormerName(String name) {}

    record Address(
            @JsonProperty("address_line_1") @Nullable String line1,
            @JsonProperty("address_line_2") @Nullable String line2,
            @Nullable String locality,
            @JsonProperty("postal_code") @Nullable String postalCode) {}

    record Search(
            @Nullable List<SearchRow> items,
            @JsonProperty("total_results") int total) {}

    record SearchRow(
            String title,
            @JsonProperty("company_number") String number,
            @JsonProperty("company_status") @Nullable String status,
            @Nullable Address address) {}

    /** A page of officers, of persons with significant control, or of statements about those. */
    record Page(
            @Nullable List<Row> items,
            @JsonProperty("start_index") @Nullable Integer start,
            @JsonProperty("total_results") int total,
            @JsonProperty("active_count") @Nullable Integer active,
            @JsonProperty("inactive_count") @Nullable Integer inactive) {}

    record Row(
            @Nullable String name,
            @JsonProperty("name_elements") @Nullable NameElements nameElements,
            @JsonProperty("officer_role") @Nullable String role,
            @Nullable String kind,
            @Nullable String statement,
            @JsonProperty("resigned_on") @Nullable String resignedOn,
            @JsonProperty("ceased_on") @Nullable String ceasedOn,
            @Nullable Boolean ceased,
            @JsonProperty("date_of_birth") @Nullable Birth birth,
            @JsonProperty("natures_of_control") @Nullable List<String> control,
            @Nullable Identification identification) {}

    record NameElements(
            @Nullable String forename,
            @JsonProperty("middle_name") @Nullable String middleName,
            @Nullable String surname) {}

    record Birth(@Nullable Integer year, @Nullable Integer month) {}

    record Identification(
            @JsonProperty("identification_type") @Nullable String type,
            @JsonProperty("registration_number") @Nullable String number,
            @JsonProperty("country_registered") @Nullable String country,
            @JsonProperty("place_registered") @Nullable String place,
            @JsonProperty("legal_authority") @Nullable String authority) {}
}

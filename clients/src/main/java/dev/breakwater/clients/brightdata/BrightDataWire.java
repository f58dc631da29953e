package dev.breakwater.clients.brightdata;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Bright Data's replies, as far as we read them. Employees and posts hold personal data, and are left out. */
final class BrightDataWire {
    private BrightDataWire() {}

    record Serp(
            General general,
            @Nullable List<Link> organic,
            @Nullable List<Link> news) {}

    record General(@Nullable String query) {}

    record Link(
            @Nullable String link,
            @Nullable String title,
            @Nullable String description,
            @Nullable String date) {}

    record Triggered(@JsonProperty("snapshot_id") String snapshot) {}

    record Progress(
            String status,
            @JsonProperty("error_codes") @Nullable Map<String, Integer> errors) {}

    record Row(
            @Nullable String name,
            @Nullable String website,
            @Nullable String headquarters,
            @Nullable String founded,
            @JsonProperty("company_size") @Nullable String size,
            @JsonProperty("employees_in_linkedin") @Nullable Integer employees,
            @JsonProperty("error_code") @Nullable String error) {}
}

package dev.breakwater.clients.opensanctions;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The matching API's reply, as far as we read it. */
final class OpenSanctionsWire {
    private OpenSanctionsWire() {}

    record Responses(Map<String, Answer> responses) {}

    record Answer(
            @Nullable Integer status,
            @Nullable List<Match> results,
            @Nullable Total total,
            @Nullable Echo query) {}

    record Total(int value) {}

    record Echo(@Nullable Properties properties) {}

    record Match(
            String id,
            String caption,
            double score,
            Boolean match,
            @Nullable Boolean target,
            @Nullable List<String> datasets,
            Properties properties) {}

    record Properties(
            @Nullable List<String> name,
            @Nullable List<String> topics,
            @Nullable List<String> programId,
            @Nullable List<String> birthDate,
            @Nullable List<String> jurisdiction,
            @Nullable List<String> country,
            @Nullable List<String> registrationNumber,
            @Nullable List<String> leiCode,
            @Nullable List<String> vatCode,
            @Nullable List<String> taxNumber,
            @Nullable List<String> idNumber,
            @Nullable List<String> innCode,
            @Nullable List<String> ogrnCode) {}
}

package dev.breakwater.app.formats;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.api.fact.LeiRecord;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.identifier.Lei;
import dev.breakwater.api.identifier.LinkedinUrl;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.identifier.VatNumber;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Question;
import dev.breakwater.pipeline.ask.Observations;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Reads the answers that a waiting case kept in formats 1 and 2, each under a sentence such as "record FR 990000010".
 * Failures and searches by name are asked again. So are screenings, from which those releases left out some hits.
 */
public final class Format2Facts {
    private Format2Facts() {}

    public static Observations read(byte[] json) {
        List<JsonNode> answers = StoredObservations.entries(
                        StoredJson.read(json, JsonNode.class).path("entries"))
                .filter(entry -> !entry.path("attempt").has("cause"))
                .toList();
        List<CompanyQuery> companies = answers.stream()
                .map(entry -> entry.path("about").asText())
                .filter(about -> about.startsWith("record "))
                .flatMap(about -> company(about.substring("record ".length())).stream())
                .toList();
        return Observations.of(answers.stream()
                .flatMap(entry ->
                        InvalidInput.ifValid(() -> question(entry.path("about").asText(), companies))
                                .flatMap(Function.identity())
                                .stream()
                                .flatMap(question -> StoredObservations.ifReadable(
                                        () -> StoredObservations.observation(question, entry)))));
    }

    private static Optional<Question<?>> question(String about, List<CompanyQuery> companies) {
        String[] words = about.split(" ", 3);
        String rest = about.substring(words[0].length() + 1);
        return switch (words[0]) {
            case "record" -> company(rest).map(Question.RecordOf::new);
            case "roster" ->
                companies.stream()
                        .filter(company -> rest.startsWith(company + " "))
                        .findFirst()
                        .map(company -> new Question.RosterOf(
                                company, rest.substring(company.toString().length() + 1)));
            case "lei" -> Optional.of(new Question.LeiEntry(new Lei(rest)));
            case "number" -> Optional.of(new Question.LeisNumbered(new Country(words[1]), words[2]));
            case "parent", "exception" ->
                Optional.of(new Question.ParentOf(
                        new Lei(words[1]), new LeiRecord.ParentLink(words[2], words[0].equals("parent"))));
            case "vat" -> Optional.of(new Question.HolderOf(new VatNumber(rest.substring(0, 2), rest.substring(2))));
            case "profile" -> Optional.of(new Question.ProfileAt(LinkedinUrl.parse(rest)));
            case "media" ->
                Optional.of(new Question.MediaOn(
                        List.of(rest.substring(1, rest.length() - 1).split(", "))));
            default -> Optional.empty();
        };
    }

    /** Such as "DE HRB 990003 Hamburg". A company that was asked for by name and city is asked again. */
    private static Optional<CompanyQuery> company(String text) {
        return RegistrationNumber.tryParse(text.substring(0, 2), text.substring(3))
                .map(CompanyQuery::of)
                .filter(query -> query.toString().equals(text));
    }
}

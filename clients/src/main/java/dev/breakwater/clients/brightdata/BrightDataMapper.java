package dev.breakwater.clients.brightdata;

import static dev.breakwater.clients.http.WireJson.orEmpty;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.fact.Profile;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.http.Reply;
import dev.breakwater.clients.http.WireJson;
import dev.breakwater.clients.search.SearchQuery;
import java.util.Set;
import java.util.stream.Stream;

final class BrightDataMapper {
    private static final Set<String> RUNNING = Set.of("starting", "running", "building");

    private BrightDataMapper() {}

    static Result<Articles> articles(BrightDataWire.Serp reply) {
        return Result.answered(new Articles(Stream.concat(
                        orEmpty(reply.organic()).stream(), orEmpty(reply.news()).stream())
                .map(page -> new Articles.Article(
                        requireNonNullElse(page.title(), ""),
                        SearchQuery.webAddress(requireNonNullElse(page.link(), "")),
                        requireNonNullElse(page.description(), ""),
                        page.date()))
                .toList()));
    }

    /** The id is put into a URL path, so its characters are checked. */
    static Result<String> snapshotId(BrightDataWire.Triggered reply) {
        return reply.snapshot().matches("\\w{1,64}")
                ? Result.answered(reply.snapshot())
                : Result.failed(Outcome.BAD_REPLY, "the job has no id");
    }

    /** Answers when the snapshot is ready to download. */
    static Result<Boolean> progress(BrightDataWire.Progress reply) {
        if (RUNNING.contains(reply.status())) {
            return stillRunning();
        } else if (!reply.status().equals("ready")) {
            return Result.failed(Outcome.BAD_REPLY, "the job is in an unknown state");
        }
        return reply.errors() != null && reply.errors().containsKey("dead_page")
                ? Result.notFound()
                : Result.answered(true);
    }

    /** A snapshot is a list of rows, or one row, or an object that says that it is not ready after all. */
    static Result<Profile> profile(JsonNode snapshot) {
        if (RUNNING.contains(snapshot.path("status").asText())) {
            return stillRunning();
        }
        BrightDataWire.Row row =
                WireJson.bind(snapshot.isArray() ? snapshot.required(0) : snapshot, BrightDataWire.Row.class);
        return switch (row.error()) {
            case null ->
                Result.answered(new Profile(
                        requireNonNull(row.name()),
                        row.website(),
                        row.headquarters(),
                        row.founded(),
                        row.size(),
                        row.employees()));
            case "dead_page" -> Result.notFound();
            case "bad_input" -> Result.failed(Outcome.REFUSED, "the page's address was refused");
            default -> Result.failed(Outcome.BAD_REPLY, "the page could not be read, " + Reply.loggable(row.error()));
        };
    }

    private static <T> Result<T> stillRunning() {
        return Result.failed(Outcome.PENDING, "the job is still running");
    }
}

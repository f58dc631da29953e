package dev.breakwater.it;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.app.support.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/**
 * A database as one release left it, and what that release returned for each address. Kept answers expire and
 * dismissals lapse, so its dates are moved as if it had been written yesterday.
 */
record ReleasedStore(int format, LocalDate yesterday) {
    private static final LocalDate WRITTEN = LocalDate.of(2027, 1, 2);

    ReleasedStore(int format) {
        this(format, LocalDate.now(ZoneOffset.UTC).minusDays(1));
    }

    Jdbi unpackInto(Path data) throws IOException {
        Path file = data.resolve("sandbox.db");
        try (InputStream database = open("db")) {
            Files.copy(database, file);
        }
        Jdbi store = Jdbi.create("jdbc:sqlite:" + file);
        store.useTransaction(handle -> handle.select(
                        "select name from sqlite_master where name in ('report_version', 'facts', 'decision')")
                .mapTo(String.class)
                .list()
                .forEach(table -> moveDates(handle, table)));
        return store;
    }

    /** By address. Evidence is named by its hash, and so stays as it is. */
    Map<String, String> replies() throws IOException {
        Map<String, String> replies = new HashMap<>();
        try (InputStream json = open("json")) {
            for (var reply : Json.read(json.readAllBytes(), JsonNode.class).properties()) {
                String body = reply.getValue().asText();
                replies.put(reply.getKey(), reply.getKey().contains("/evidence/") ? body : moved(body));
            }
        }
        return replies;
    }

    private InputStream open(String part) throws IOException {
        return new GZIPInputStream(
                ReleasedStore.class.getResourceAsStream("/stores/format-%d.%s.gz".formatted(format, part)));
    }

    private void moveDates(Handle handle, String table) {
        for (byte[] body :
                handle.select("select body from " + table).mapTo(byte[].class).list()) {
            handle.execute(
                    "update " + table + " set body = ? where body = ?",
                    moved(new String(body, UTF_8)).getBytes(UTF_8),
                    body);
        }
    }

    private String moved(String json) {
        return json.replace(WRITTEN.plusYears(1) + "T", "<lapse>")
                .replace(WRITTEN + "T", yesterday + "T")
                .replace("<lapse>", yesterday.plusYears(1) + "T");
    }
}

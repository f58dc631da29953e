package dev.breakwater.app.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.support.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Webhook messages. Each is stored with its version, in one transaction, and stays until it is delivered. */
@ApplicationScoped
public class Outbox {
    private final Database database;

    /** A message that is due. */
    public record Message(String investigation, int version, int tries, String body) {
        public String id() {
            return "msg_" + investigation + "_" + version;
        }
    }

    /** It holds no name: the receiver fetches the report if it wants it. */
    private record Payload(String type, Instant timestamp, Data data) {}

    private record Data(
            String id,
            int version,
            boolean sandbox,
            @Nullable String reference,
            Recommendation recommendation,
            boolean complete) {}

    @Inject
    Outbox(Database database) {
        this.database = database;
    }

    public List<Message> due(Instant now, int limit) {
        return database.read(handle -> handle.select(
                        "select investigation_id, version, tries, body from webhook_message where due_at <= ? order by tries, due_at limit ?",
                        now.toEpochMilli(),
                        limit)
                .map((row, context) -> new Message(
                        row.getString("investigation_id"),
                        row.getInt("version"),
                        row.getInt("tries"),
                        row.getString("body")))
                .list());
    }

    public boolean isEmpty() {
        return database.read(Outbox::isEmpty);
    }

    public static boolean isEmpty(Handle handle) {
        return handle.select("select 1 from webhook_message limit 1")
                .mapTo(int.class)
                .findOne()
                .isEmpty();
    }

    public void delivered(Message message) {
        database.write(handle -> handle.execute(
                "delete from webhook_message where investigation_id = ? and version = ?",
                message.investigation,
                message.version));
    }

    public void failed(Message message, Instant dueAt) {
        database.write(handle -> handle.execute(
                "update webhook_message set tries = tries + 1, due_at = ? where investigation_id = ? and version = ?",
                dueAt.toEpochMilli(),
                message.investigation,
                message.version));
    }

    public static String message(Report report) {
        var data = new Data(
                report.id(),
                report.version(),
                report.sandbox(),
                report.reference(),
                report.recommendation(),
                report.complete());
        return new String(Json.write(new Payload("investigation.version.created", report.createdAt(), data)), UTF_8);
    }

    public static void add(Handle handle, Report report, String message) {
        handle.execute(
                "insert into webhook_message (investigation_id, version, tries, due_at, body) values (?, ?, 0, ?, ?)",
                report.id(),
                report.version(),
                report.createdAt().toEpochMilli(),
                message);
    }
}

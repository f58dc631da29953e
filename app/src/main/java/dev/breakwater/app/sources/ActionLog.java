package dev.breakwater.app.sources;

import static java.util.Objects.requireNonNull;

import dev.breakwater.app.db.Conditions;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.db.Page;
import dev.breakwater.app.db.Window;
import dev.breakwater.app.support.Ids;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** What operators did to sources. Rows are only ever added, and the holds in force are read from them. */
@ApplicationScoped
public class ActionLog {
    private static final String COLUMNS = "id, source, kind, reason, held_until, done_by";
    private static final String IN_FORCE = "id in (select action_id from hold) and held_until > ?";

    private final Database database;

    /** What an operator can do. */
    public enum Kind {
        HOLD,
        RELEASE,
        RESET
    }

    /** One action. Only a hold has an {@code until}, and only with sign-in is there a {@code by}. */
    public record Action(
            String id,
            Instant at,
            String source,
            Kind kind,
            @Nullable String reason,
            @Nullable Instant until,
            @Nullable String by) {}

    @Inject
    ActionLog(Database database) {
        this.database = database;
    }

    /** Unless {@code check} throws. It is given the source's hold in force, which no node can change meanwhile. */
    void add(Action action, Consumer<Action> check) {
        database.write(handle -> {
            // The one row serves as a lock among the nodes.
            handle.execute("update store set sandbox = sandbox");
            holdOn(handle, action.source, action.at).ifPresent(check);
            handle.execute(
                    "insert into operator_action (" + COLUMNS + ") values (?, ?, ?, ?, ?, ?)",
                    action.id,
                    action.source,
                    action.kind.name(),
                    action.reason,
                    action.until == null ? null : action.until.toEpochMilli(),
                    action.by);
            switch (action.kind) {
                case HOLD -> {
                    handle.execute(
                            "insert into hold (source, action_id) values (?, ?) on conflict (source) do update set action_id = excluded.action_id",
                            action.source,
                            action.id);
                    OutageStore.holdBegins(handle, action.source, action.at, requireNonNull(action.until));
                }
                case RELEASE -> {
                    handle.execute("delete from hold where source = ?", action.source);
                    OutageStore.holdEnds(handle, action.source, action.at, action.at);
                }
                case RESET -> {}
            }
            return action;
        });
    }

    public Optional<Action> holdOn(String source, Instant now) {
        return database.read(handle -> holdOn(handle, source, now));
    }

    List<Action> holdsInForce(Instant now) {
        return database.read(handle -> select(handle, IN_FORCE, now.toEpochMilli()));
    }

    public Page<Action> list(@Nullable String source, Window window) {
        Conditions where = window.conditions().add("source = ?", source);
        return window.page(
                database.read(handle ->
                        select(handle, where.sql() + " order by id desc limit " + window.rowsToRead(), where.values())),
                Action::id);
    }

    private static Optional<Action> holdOn(Handle handle, String source, Instant now) {
        return select(handle, IN_FORCE + " and source = ?", now.toEpochMilli(), source).stream()
                .findFirst();
    }

    private static List<Action> select(Handle handle, String where, Object... values) {
        return handle.select("select " + COLUMNS + " from operator_action where " + where, values)
                .map((row, context) -> new Action(
                        row.getString("id"),
                        Ids.timeOf(row.getString("id")),
                        row.getString("source"),
                        Kind.valueOf(row.getString("kind")),
                        row.getString("reason"),
                        row.getObject("held_until") == null ? null : Instant.ofEpochMilli(row.getLong("held_until")),
                        row.getString("done_by")))
                .list();
    }
}

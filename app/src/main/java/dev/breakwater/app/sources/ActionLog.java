package dev.breakwater.app.sources;

import dev.breakwater.app.db.Conditions;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.db.Page;
import dev.breakwater.app.db.Window;
import dev.breakwater.app.support.Ids;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What operators did to sources. Rows are only ever added, and the holds in force are read from them. */
@ApplicationScoped
public class ActionLog {
    private static final String COLUMNS = "id, source, kind, reason, held_until, done_by";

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

    public void add(Action action) {
        database.write(handle -> {
            if (action.kind == Kind.RELEASE) {
                handle.execute("delete from hold where source = ?", action.source);
            }
            handle.execute(
                    "insert into operator_action (" + COLUMNS + ") values (?, ?, ?, ?, ?, ?)",
                    action.id,
                    action.source,
                    action.kind.name(),
                    action.reason,
                    action.until == null ? null : action.until.toEpochMilli(),
                    action.by);
            return action.kind == Kind.HOLD
                    ? handle.execute(
                            "insert into hold (source, action_id) values (?, ?) on conflict (source) do update set action_id = excluded.action_id",
                            action.source,
                            action.id)
                    : 0;
        });
    }

    public List<Action> holdsInForce(Instant now) {
        return select("id in (select action_id from hold) and held_until > ?", now.toEpochMilli());
    }

    public Page<Action> list(@Nullable String source, Window window) {
        Conditions where = window.conditions().add("source = ?", source);
        return window.page(
                select(where.sql() + " order by id desc limit " + window.rowsToRead(), where.values()), Action::id);
    }

    private List<Action> select(String where, Object... values) {
        return database.read(handle -> handle.select(
                        "select " + COLUMNS + " from operator_action where " + where, values)
                .map((row, context) -> new Action(
                        row.getString("id"),
                        Ids.timeOf(row.getString("id")),
                        row.getString("source"),
                        Kind.valueOf(row.getString("kind")),
                        row.getString("reason"),
                        row.getObject("held_until") == null ? null : Instant.ofEpochMilli(row.getLong("held_until")),
                        row.getString("done_by")))
                .list());
    }
}

package dev.breakwater.app.sources;

import dev.breakwater.api.source.EditionLog;
import dev.breakwater.app.db.Database;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BinaryOperator;

/** The newest edition of each list that has been loaded, kept in the store and read from memory. */
@ApplicationScoped
public class SqlEditionLog implements EditionLog {
    private final Database database;
    private final Map<String, LocalDate> newest = new ConcurrentHashMap<>();

    @Inject
    SqlEditionLog(Database database) {
        this.database = database;
        read(database, newest);
    }

    @Override
    public Optional<LocalDate> newest(String list) {
        return Optional.ofNullable(newest.get(list));
    }

    @Override
    public void loaded(String list, LocalDate published) {
        if (newest(list).filter(known -> !known.isBefore(published)).isEmpty()) {
            note(newest, list, published);
            database.writeSoon(handle -> handle.execute(
                    "insert into list_edition (list, published) values (?, ?) on conflict (list) do update set published = excluded.published where list_edition.published < excluded.published",
                    list,
                    published.toString()));
        }
    }

    /** Learns what other nodes have loaded. */
    public void refresh() {
        read(database, newest);
    }

    private static void read(Database database, Map<String, LocalDate> newest) {
        database.read(handle -> handle.select("select list, published from list_edition")
                        .map((row, context) ->
                                Map.entry(row.getString("list"), LocalDate.parse(row.getString("published"))))
                        .list())
                .forEach(edition -> note(newest, edition.getKey(), edition.getValue()));
    }

    private static void note(Map<String, LocalDate> newest, String list, LocalDate published) {
        newest.merge(list, published, BinaryOperator.maxBy(Comparator.naturalOrder()));
    }
}

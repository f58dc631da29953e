package dev.breakwater.app.rules;

import static dev.breakwater.pipeline.fake.FakeWorld.DIRECTOR;
import static dev.breakwater.pipeline.fake.FakeWorld.byNumber;
import static dev.breakwater.pipeline.fake.FakeWorld.person;

import dev.breakwater.app.db.Database;
import dev.breakwater.app.support.Logs;
import dev.breakwater.pipeline.fake.FakeWorld;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a new world, and a server with no cases. */
abstract class OnFakeServer {
    static final Duration MINUTE = Duration.ofMinutes(1);
    static final String OTHER = "990000036";

    static Database database;
    FakeWorld world;
    FakeServer server;

    @BeforeAll
    static void open(@TempDir Path data) {
        Logs.keepOnlyErrors();
        database = Database.open(data, true);
    }

    @AfterAll
    static void close() {
        database.close();
    }

    @BeforeEach
    void startAfresh() {
        database.write(handle -> handle.execute("delete from investigation"));
        world = new FakeWorld();
        restart();
    }

    void restart() {
        server = new FakeServer(world, database);
    }

    /** A second company, with a director who has the name of the first one's. */
    String investigateOther(String directorBorn) {
        world.found(OTHER, "Transit Boreal SAS", person(DIRECTOR, directorBorn));
        return server.investigate(byNumber(OTHER));
    }
}

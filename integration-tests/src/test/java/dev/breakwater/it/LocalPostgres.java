package dev.breakwater.it;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.breakwater.app.settings.ClusterSettings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/** A real PostgreSQL on loopback, with a password and its default durability. Without the program, the test is skipped. */
final class LocalPostgres implements AutoCloseable {
    static final String USER = "breakwater";
    static final String PASSWORD = "never-to-be-logged";

    private static final boolean AS_ROOT = System.getProperty("user.name").equals("root");

    private final Path programs;
    private final Path folder;
    private final int port = Programs.freePort();

    LocalPostgres() throws IOException {
        // Debian keeps the server's programs off the path.
        Stream<Path> versions = Stream.ofNullable(
                        new File(System.getProperty("postgresql.versions", "/usr/lib/postgresql")).listFiles())
                .flatMap(Arrays::stream)
                .map(version -> version.toPath().resolve("bin"));
        Optional<Path> control = Programs.find("pg_ctl", versions, "the tests on PostgreSQL are skipped");
        assumeTrue(control.isPresent(), "PostgreSQL is not installed");
        programs = control.orElseThrow().toRealPath().getParent();
        folder = Files.createTempDirectory("postgres");
        Files.writeString(folder.resolve("password"), PASSWORD);
        if (AS_ROOT) {
            Programs.run(folder, List.of("chown", "-R", "nobody", "."));
        }
        run(
                "initdb",
                "-D",
                "data",
                "-U",
                USER,
                "--pwfile=password",
                "-A",
                "scram-sha-256",
                "-E",
                "UTF8",
                "--no-locale",
                "--no-sync");
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        start();
    }

    /** In Danish, "aa" sorts after "z", so ids that were compared by the database's own rules would be out of order. */
    ClusterSettings.DatabaseAccess newDatabase(String name) {
        sql("postgres")
                .useHandle(admin -> admin.execute(
                        "create database " + name + " template template0 locale_provider icu icu_locale 'da'"));
        return new ClusterSettings.DatabaseAccess(url(name), USER, PASSWORD);
    }

    Stream<String> settings(String database) {
        return Stream.of("database.url=" + url(database), "database.user=" + USER, "database.password=" + PASSWORD);
    }

    String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database;
    }

    Jdbi sql(String database) {
        return Jdbi.create(url(database), USER, PASSWORD);
    }

    long count(String database, String query) {
        return sql(database)
                .withHandle(handle -> handle.select(query).mapTo(long.class).one());
    }

    void start() {
        run(
                "pg_ctl",
                "-D",
                "data",
                "-l",
                "log",
                "-w",
                "-o",
                "-h 127.0.0.1 -p " + port + " -c unix_socket_directories=",
                "start");
    }

    /** With no checkpoint, so that the next start has to recover. */
    void crash() {
        run("pg_ctl", "-D", "data", "-m", "immediate", "stop");
    }

    @Override
    public synchronized void close() {
        if (Files.exists(folder.resolve("data/postmaster.pid"))) {
            crash();
        }
        Programs.run(folder.getParent(), List.of("rm", "-rf", folder.toString()));
    }

    /** PostgreSQL refuses to run as root. */
    private void run(String program, String... arguments) {
        List<String> command = new ArrayList<>(AS_ROOT ? List.of(runuser(), "-u", "nobody", "--") : List.of());
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(arguments));
        Programs.run(folder, command);
    }

    private static String runuser() {
        return Programs.find("runuser", Stream.of(Path.of("/usr/sbin")), "root cannot start PostgreSQL")
                .orElseThrow()
                .toString();
    }
}

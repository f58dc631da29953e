package dev.breakwater.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.Sources;
import dev.breakwater.app.server.Server;
import dev.breakwater.app.support.Logs;
import dev.breakwater.clients.guard.CircuitRegistry;
import jakarta.enterprise.inject.spi.CDI;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.eclipse.microprofile.config.ConfigProvider;
import org.junit.jupiter.api.BeforeAll;

/**
 * Plays recorded replies of the real services to the real clients, on a server inside the test's own process. The
 * folder that {@code -Drecordings} names has an {@code index.tsv}, whose second column is the file and whose fourth is
 * the HTTP status.
 */
abstract class Recordings extends OnSandbox {
    private static final Map<String, Integer> STATUSES = new HashMap<>();
    private static final Set<String> PLAYED = new HashSet<>();

    static Sources sources;

    @BeforeAll
    static void start() throws IOException {
        read("index.tsv")
                .lines()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .filter(row -> row[3].matches("\\d{3}.*"))
                .forEach(row -> STATUSES.put(row[1], Integer.valueOf(row[3].substring(0, 3))));
        PLAYED.clear();
        // SmallRye keeps static state, so a process can host only one server. It runs until the process ends.
        if (sources == null) {
            startServer();
        }
    }

    private static void startServer() throws IOException {
        Path data = Files.createTempDirectory(
                Path.of(System.getProperty("project.root"), "integration-tests/target"), "data");
        System.setProperty("breakwater.sandbox.url", SANDBOX.url());
        System.setProperty("breakwater.data", data.toString());
        System.setProperty("server.port", "0");
        Logs.configure();
        Logs.keepOnlyErrors();
        assertThat(ConfigProvider.getConfig().getValue("breakwater.sandbox.url", String.class))
                .as("the configuration, which another test class may have loaded")
                .isEqualTo(SANDBOX.url());
        Server.start();
        sources = CDI.current().select(Sources.class).get();
    }

    /** Every recording of the services that were played to, apart from replies to requests that no client sends. */
    static void assertAllPlayed(int services, String neverSent) {
        Set<String> folders = PLAYED.stream().map(Recordings::folder).collect(Collectors.toSet());

        assertThat(folders).hasSize(services);
        assertThat(PLAYED)
                .containsAll(STATUSES.keySet().stream()
                        .filter(file -> folders.contains(folder(file)) && !file.matches(neverSent))
                        .toList());
    }

    static Directory directory(String id) {
        return sources.directories().stream()
                .filter(directory -> directory.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    static String describe(Attempt<CompanyRecord> attempt) {
        Company company = value(attempt).company();
        return "%s %s %s, %d officers"
                .formatted(
                        company.name(),
                        company.registrationNumber(),
                        company.status(),
                        value(attempt).roster().officers().size());
    }

    static <T> T value(Attempt<T> attempt) {
        return attempt.value().orElseThrow(() -> new AssertionError(attempt.result()));
    }

    static void play(String url, String file) {
        play(url, file, body -> body);
    }

    static void play(String url, String file, UnaryOperator<String> edit) {
        CDI.current()
                .select(CircuitRegistry.class)
                .get()
                .all()
                .forEach(circuit -> circuit.health().reset());
        reply(url, WireMock.status(STATUSES.get(file)).withBody(edit.apply(read(file))));
    }

    static String folder(String file) {
        return file.substring(0, file.indexOf('/'));
    }

    static String read(String file) {
        try {
            PLAYED.add(file);
            return Files.readString(Path.of(System.getProperty("recordings"), file));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}

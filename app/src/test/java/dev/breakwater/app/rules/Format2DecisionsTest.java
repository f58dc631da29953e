package dev.breakwater.app.rules;

import static dev.breakwater.api.report.CaseState.APPROVED;
import static dev.breakwater.api.report.CaseState.REOPENED;
import static dev.breakwater.pipeline.fake.FakeWorld.byNumber;
import static dev.breakwater.pipeline.fake.FakeWorld.person;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.report.CaseState;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.support.Json;
import dev.breakwater.pipeline.fake.FakeWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.zip.GZIPInputStream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A store in which the release of format 2 had recorded decisions on the sandbox's companies. */
class Format2DecisionsTest {
    private static final String WITH_A_DISMISSED_PEP = "990000044";
    private static final String WITH_A_DISMISSED_ARTICLE = "990000051";
    private static final Party DIRECTOR = person("LÉONTINE CHASTELBRAC", "1961-10");

    private final FakeWorld world = new FakeWorld();
    private Path data;
    private Jdbi old;

    @BeforeEach
    void unpack(@TempDir Path folder) throws IOException {
        data = folder;
        try (var stored = new GZIPInputStream(
                Format2DecisionsTest.class.getResourceAsStream("/stores/format-2-decisions.db.gz"))) {
            Files.copy(stored, data.resolve("sandbox.db"));
        }
        old = Jdbi.create("jdbc:sqlite:" + data.resolve("sandbox.db"));
    }

    @Test
    void aDismissedArticleAboutTheCompanyStaysDismissed() {
        world.found(WITH_A_DISMISSED_ARTICLE, "BÂTIMENTS CORMORAN SAS", person("ÉVARISTE PLOUVENEC", "1972-11"));
        world.tavily.articles.add(new Articles.Article(
                "Bâtiments Cormoran condamnée pour corruption", "https://gazette.example/cormoran", "", null));

        upgraded(WITH_A_DISMISSED_ARTICLE, (server, id) -> {
            assertThat(server.rerun(id).dismissed()).hasSize(1);
            assertThat(server.state(id)).isEqualTo(APPROVED);
            assertThat(server.report(server.investigate(byNumber(WITH_A_DISMISSED_ARTICLE)))
                            .dismissed())
                    .hasSize(1);
        });
    }

    @Test
    void anApprovalThatALaterVersionsNewDirectorLeftStandingIsReopened() {
        String id = caseOf(WITH_A_DISMISSED_PEP);
        old.useHandle(handle -> {
            byte[] approved = handle.select(
                            "select body from report_version where version = 2 and investigation_id = ?", id)
                    .mapTo(byte[].class)
                    .one();
            ObjectNode later = Json.read(approved, ObjectNode.class).put("version", 3);
            later.withArray("parties")
                    .add(later.at("/parties/0").<ObjectNode>deepCopy().put("name", "ANSELME ROCHEBRUNE"));
            handle.execute(
                    "insert into report_version (investigation_id, version, body) values (?, 3, ?)",
                    id,
                    Json.write(later));
            handle.execute("update investigation set version = 3 where id = ?", id);
        });
        world.found(WITH_A_DISMISSED_PEP, "VIGNOBLES DU PONANT SA", DIRECTOR, person("ANSELME ROCHEBRUNE", "1961-10"));

        upgraded(WITH_A_DISMISSED_PEP, (server, same) -> {
            server.workAfter(Duration.ZERO);
            assertThat(server.state(id)).isEqualTo(REOPENED);
        });
    }

    @ParameterizedTest
    @CsvSource({"false, APPROVED", "true, REOPENED"})
    void anApprovalStandsUnlessItsDirectorHasBecomeAnOwner(boolean owns, CaseState expected) {
        world.found(WITH_A_DISMISSED_PEP, "VIGNOBLES DU PONANT SA", DIRECTOR);
        if (owns) {
            world.register
                    .entry(WITH_A_DISMISSED_PEP)
                    .owners
                    .add(Party.person("LÉONTINE", List.of("CHASTELBRAC"), "Shareholder", "1961-10"));
        }

        upgraded(WITH_A_DISMISSED_PEP, (server, id) -> {
            server.rerun(id);
            assertThat(server.state(id)).isEqualTo(expected);
        });
    }

    private String caseOf(String number) {
        return old.withHandle(handle -> handle.select("select id from investigation where number = ?", number)
                .mapTo(String.class)
                .one());
    }

    private void upgraded(String number, BiConsumer<FakeServer, String> test) {
        String id = caseOf(number);
        try (Database database = Database.open(data, true)) {
            // The others wait for sources that are not among the fakes.
            database.write(handle -> handle.execute("delete from investigation where id <> ?", id));
            test.accept(new FakeServer(world, database), id);
        }
    }
}

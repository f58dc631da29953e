package dev.breakwater.app.rules;

import static dev.breakwater.api.report.Recommendation.NO_FINDINGS;
import static dev.breakwater.api.report.Recommendation.REVIEW;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.DOWN;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.UP;
import static dev.breakwater.pipeline.fake.FakeWorld.DIRECTOR;
import static dev.breakwater.pipeline.fake.FakeWorld.NAME;
import static dev.breakwater.pipeline.fake.FakeWorld.NUMBER;
import static dev.breakwater.pipeline.fake.FakeWorld.byNumber;
import static dev.breakwater.pipeline.fake.FakeWorld.person;
import static dev.breakwater.pipeline.fake.Listed.sanctioned;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.cases.CaseList;
import dev.breakwater.app.db.Window;
import dev.breakwater.app.support.Conflict;
import dev.breakwater.app.support.Json;
import dev.breakwater.pipeline.fake.FakeWorld;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A case that an earlier or a later release stored still opens, heals and takes decisions. */
class StoredCasesTest extends OnFakeServer {
    @Test
    void aCheckThatWasAddedSinceIsRunBeforeTheCaseIsApproved() {
        String id = server.investigate();
        rewrite("report_version", report -> report.withObject("checks").remove("media"));
        world.tavily.accuse(DIRECTOR, "https://gazette.example/1");
        database.write(handle -> handle.execute("delete from observations"));

        assertThatThrownBy(() -> server.approve(id)).isInstanceOf(Conflict.class);

        assertThat(server.report(id).checks()).hasSize(CheckId.values().length);
        assertThat(server.recommendation(id)).isEqualTo(REVIEW);
    }

    @Test
    void aFieldThatWasAddedOrRemovedSinceStopsNoHealing() {
        world.openSanctions.mode = DOWN;
        String id = server.investigate();
        for (String table : List.of("report_version", "observations")) {
            rewrite(
                    table,
                    stored -> stored.findParents("otherNames")
                            .forEach(named ->
                                    ((ObjectNode) named).put("motto", "gone").remove("otherNames")));
        }
        world.openSanctions.mode = UP;

        server.workAfter(MINUTE);

        assertThat(server.recommendation(id)).isEqualTo(NO_FINDINGS);
        assertThat(world.register.calls).hasValue(1);
    }

    @Test
    void anAnswerThatCannotBeReadAnyMoreIsAskedAgain() {
        world.openSanctions.mode = DOWN;
        String id = server.investigate();
        rewrite(
                "observations",
                kept -> kept.findParents("asks").forEach(question -> ((ObjectNode) question).put("asks", "horoscope")));
        world.openSanctions.mode = UP;

        server.workAfter(MINUTE);

        assertThat(server.recommendation(id)).isEqualTo(NO_FINDINGS);
        assertThat(world.register.calls).hasValue(2);
    }

    @Test
    void aNumberThatAFormatAddedSinceWouldRefuseKeepsItsCaseAndItsDismissals() {
        String unfitting = "12345";
        assertThatThrownBy(() -> InvestigationRequest.parse(byNumber(unfitting)))
                .isInstanceOf(InvalidInput.class);
        world.found(unfitting, "Ancienne Maison SA", person("Radomir Velkhanov", "1964"));
        world.lists.publish(sanctioned("Radomir Velkhanov"));
        world.openSanctions.mode = DOWN;
        String id = server.investigate(byNumber(unfitting));
        server.dismiss(id);

        world.openSanctions.mode = UP;
        server.workAfter(MINUTE);
        Report report = server.rerun(id);

        assertThat(report.findings()).isEmpty();
        assertThat(report.dismissed()).hasSize(1);
        assertThat(report.recommendation()).isEqualTo(NO_FINDINGS);
    }

    @Test
    void aCaseIsFoundByAnyoneWhoHasBeenItsParty() {
        String id = server.investigate();
        world.change(NUMBER, entry -> entry.officers.set(0, person("Anselme Rochebrune", "1975-06")));
        server.rerun(id);

        assertThat(List.of("VERDURIER, Apolline", "Anselme Rochebrune", NAME))
                .allSatisfy(name -> assertThat(casesOf(name)).containsExactly(id));
        assertThat(casesOf("Apolline Rochebrune")).isEmpty();
    }

    private List<String> casesOf(String party) {
        var filter = new CaseList.Filter(null, null, null, null, null, null, null, null, null, null, null, null, party);
        return server.list.list(filter, new Window(null, null, null, 10)).items().stream()
                .map(CaseList.Summary::id)
                .toList();
    }

    private static void rewrite(String table, Consumer<JsonNode> change) {
        database.write(handle -> {
            JsonNode body = Json.read(
                    handle.select("select body from " + table)
                            .mapTo(byte[].class)
                            .one(),
                    JsonNode.class);
            change.accept(body);
            return handle.execute("update " + table + " set body = ?", (Object) Json.write(body));
        });
    }

    @Test
    void aCompanyWithSixteenThousandOfficersGetsItsReportAndKeepsItsPartiesInARerun() {
        world.found(
                OTHER,
                "Transit Boreal SAS",
                IntStream.range(0, 16_000)
                        .mapToObj(i -> FakeWorld.person("Orla Venth" + Integer.toString(i, 36), "1970-01"))
                        .toArray(Party[]::new));

        String id = server.investigate(FakeWorld.byNumber(OTHER));
        Report again = server.rerun(id);

        assertThat(again.parties()).hasSize(16_000);
        assertThat(again.changes()).isEmpty();
        assertThat(again.gaps()).extracting(Gap::kind).contains(Gap.Kind.OVER_SCREENING_LIMIT);
    }
}

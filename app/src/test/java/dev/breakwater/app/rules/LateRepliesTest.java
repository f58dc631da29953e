package dev.breakwater.app.rules;

import static dev.breakwater.api.report.Recommendation.REVIEW;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.DOWN;
import static dev.breakwater.pipeline.fake.FakeWorld.DIRECTOR;
import static dev.breakwater.pipeline.fake.FakeWorld.NUMBER;
import static dev.breakwater.pipeline.fake.FakeWorld.person;
import static dev.breakwater.pipeline.fake.Listed.sanctioned;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.source.CallWatch;
import dev.breakwater.pipeline.fake.FakeSource;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** A reply that comes after its pass has moved on still counts, whatever has happened to its question meanwhile. */
class LateRepliesTest extends OnFakeServer {
    private final Map<FakeSource, CompletableFuture<Boolean>> held = new HashMap<>();

    @Test
    void aHitCountsThoughARerunHasFailedMeanwhile() throws InterruptedException {
        world.openSanctions.records.add(sanctioned(DIRECTOR));
        String id = investigateWithLate(world.openSanctions);
        world.openSanctions.mode = DOWN;
        server.rerun(id);

        deliver(id, world.openSanctions);

        assertThat(server.recommendation(id)).isEqualTo(REVIEW);
    }

    @Test
    void aLowerTiersOwnerIsScreenedThoughTheRegisterAnsweredFirst() throws InterruptedException {
        world.northData.entry(NUMBER).owners.add(person("Radomir Velkhanov", "1964-05"));
        world.lists.publish(sanctioned("Radomir Velkhanov"));
        String id = investigateWithLate(world.register, world.northData);

        deliver(id, world.register, world.northData);

        assertThat(server.recommendation(id)).isEqualTo(REVIEW);
    }

    @Test
    void aLowerTiersArticleIsFlaggedThoughTheFirstTierAnsweredToo() throws InterruptedException {
        world.gdelt.accuse(DIRECTOR, "https://gazette.example/1");
        String id = investigateWithLate(world.tavily, world.gdelt);

        deliver(id, world.tavily, world.gdelt);

        assertThat(server.recommendation(id)).isEqualTo(REVIEW);
    }

    @Test
    void aHitCountsThoughItsPartysBirthDateIsNowGivenLessExactly() throws InterruptedException {
        world.northData.entry(NUMBER).officers.set(0, person(DIRECTOR, "1968-01-09"));
        world.openSanctions.records.add(sanctioned(DIRECTOR));
        String id = investigateWithLate(world.register, world.openSanctions);
        world.openSanctions.mode = DOWN;

        deliver(id, world.register, world.openSanctions);

        assertThat(server.recommendation(id)).isEqualTo(REVIEW);
    }

    private String investigateWithLate(FakeSource... sources) {
        for (FakeSource source : sources) {
            var released = new CompletableFuture<Boolean>();
            held.put(source, released);
            source.onTheWayBack = () -> {
                CallWatch.current().orElseThrow().overdueAfter(Duration.ZERO);
                released.join();
            };
        }
        String id = server.investigate();
        held.keySet().forEach(source -> source.onTheWayBack = () -> {});
        return id;
    }

    /** One after the other, each once the one before has been saved. */
    private void deliver(String id, FakeSource... sources) throws InterruptedException {
        for (FakeSource source : sources) {
            held.get(source).complete(true);
            while (server.runner.expectsLateReplyFor(id, source.id())) {
                Thread.sleep(10);
            }
        }
    }
}

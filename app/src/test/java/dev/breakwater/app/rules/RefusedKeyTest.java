package dev.breakwater.app.rules;

import static dev.breakwater.api.report.Recommendation.NO_FINDINGS;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.KEY_REFUSED;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.pipeline.heal.Healing;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The cases of a source that refuses our key. */
class RefusedKeyTest extends OnFakeServer {
    @Test
    void oneCaseAtATimeTriesTheKeyAndItsMendingHealsThemAll() {
        world.openSanctions.mode = KEY_REFUSED;
        List<String> ids = Stream.generate(() -> server.investigate()).limit(5).toList();
        world.openSanctions.calls.set(0);

        IntStream.range(0, 60).forEach(i -> server.workAfter(MINUTE));
        assertThat(world.openSanctions.calls).as("the calls in an hour").hasValueBetween(10, 20);
        assertThat(ids).map(server::healing).containsOnly(Healing.NEEDS_KEY);

        world.openSanctions.mode = UP;
        server.workAfter(Duration.ofSeconds(10));
        assertThat(ids).map(server::recommendation).containsOnly(NO_FINDINGS);
    }
}

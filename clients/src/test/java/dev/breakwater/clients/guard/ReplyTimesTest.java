package dev.breakwater.clients.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs on simulated time. */
class ReplyTimesTest {
    private static final long MILLI = 1_000_000;

    private final ReplyTimes times = new ReplyTimes();

    @Test
    void nothingIsOverdueUntilTwentyRepliesAreTimedAndThenNeverUnderASecond() {
        answer(19, 50);
        times.sent(new ReplyTimes.Call(), 0);
        assertThat(times.allowedWait(9000 * MILLI)).isEmpty();

        answer(1, 50);
        assertThat(times.allowedWait(0)).contains(Duration.ofSeconds(1));
    }

    @Test
    void anOverdueCallEndsAllPatienceUntilANewerReplyOrItsOwnEnd() {
        answer(20, 50);
        var hung = new ReplyTimes.Call();
        times.sent(hung, 0);
        assertThat(times.allowedWait(999 * MILLI)).contains(Duration.ofSeconds(1));
        assertThat(times.allowedWait(1000 * MILLI)).contains(Duration.ZERO);

        answer(1, 50);
        assertThat(times.allowedWait(2000 * MILLI)).contains(Duration.ofSeconds(1));

        times.sent(hung, 0);
        times.ended(hung);
        assertThat(times.allowedWait(2000 * MILLI)).contains(Duration.ofSeconds(1));
    }

    /** One caller after another, with a fallback of 20 ms, so that each false alarm costs many callers. */
    @ParameterizedTest
    @CsvSource({"50, 1.0", "300, 0.5", "300, 1.0", "900, 0.1", "1000, 0.3", "1500, 0.6", "3000, 0.25", "200, 1.5"})
    void aSlowButHealthySourceLosesUnderOnePercentOfItsCallers(int medianMillis, double sigma) {
        record Reply(ReplyTimes.Call call, long at) {}
        Random random = new Random(medianMillis);
        int callers = 0;
        int fallbacks = 0;
        for (int restart = 0; restart < 100; restart++) {
            var fresh = new ReplyTimes();
            Queue<Reply> underWay = new PriorityQueue<>(Comparator.comparingLong(Reply::at));
            long now = 0;
            for (int i = 0; i < 300; i++, callers++) {
                var call = new ReplyTimes.Call();
                long takes = (long) (medianMillis * MILLI * Math.exp(sigma * random.nextGaussian()));
                long allowedWait = fresh.sent(call, now).map(Duration::toNanos).orElse(Long.MAX_VALUE);
                underWay.add(new Reply(call, now + takes));
                fallbacks += takes > allowedWait ? 1 : 0;
                now += takes > allowedWait ? allowedWait + 20 * MILLI : takes;
                while (!underWay.isEmpty() && underWay.peek().at <= now) {
                    Reply reply = underWay.remove();
                    fresh.replied(reply.call, reply.at, true);
                }
            }
        }
        assertThat((double) fallbacks / callers).isLessThan(0.01);
    }

    private void answer(int count, long millis) {
        for (int i = 0; i < count; i++) {
            var call = new ReplyTimes.Call();
            times.sent(call, 0);
            times.replied(call, millis * MILLI, true);
        }
    }
}

package dev.breakwater.clients.guard;

import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** Learns how long a source usually takes, and so when a call is overdue. Times are nanoseconds of a monotonic clock. */
final class ReplyTimes {
    private static final int LEAST_REPLIES = 20;
    private static final int REMEMBERED = 200;
    private static final long LEAST_THRESHOLD = Duration.ofSeconds(1).toNanos();

    /**
     * Reply times are roughly log-normal, and the threshold is this many standard deviations above their mean. It is
     * high because one false alarm sends every caller to a paid fallback until the next reply.
     */
    private static final double DEVIATIONS = 4.5;

    /** One call. It is compared by identity, since two calls can start at the same time. */
    static final class Call {
        private long start;
    }

    private final long[] times = new long[REMEMBERED];
    private final Set<Call> sentSinceLastReply = new LinkedHashSet<>();
    private long replies;
    private long threshold;

    /** Returns the {@link #allowedWait} for this call. */
    synchronized Optional<Duration> sent(Call call, long now) {
        call.start = now;
        sentSinceLastReply.add(call);
        return allowedWait(now);
    }

    /** Records a reply. Only real answers are {@code timed}: errors come quickly, and would lower the threshold. */
    synchronized void replied(Call call, long now, boolean timed) {
        sentSinceLastReply.clear();
        if (timed) {
            times[(int) (replies++ % REMEMBERED)] = Math.max(1, now - call.start);
            if (replies >= LEAST_REPLIES && (replies % 10 == 0 || now - call.start > threshold)) {
                threshold = thresholdOf(Arrays.copyOf(times, (int) Math.min(replies, REMEMBERED)));
            }
        }
    }

    synchronized void ended(Call call) {
        sentSinceLastReply.remove(call);
    }

    /** How long a call may take before it is overdue. Empty until enough replies have been timed. */
    synchronized Optional<Duration> threshold() {
        return replies < LEAST_REPLIES ? Optional.empty() : Optional.of(Duration.ofNanos(threshold));
    }

    /** As {@link #threshold}, but zero while a call is overdue and no reply has come since it was sent. */
    synchronized Optional<Duration> allowedWait(long now) {
        boolean overdue = !sentSinceLastReply.isEmpty()
                && now - sentSinceLastReply.iterator().next().start >= threshold;
        return threshold().map(usual -> overdue ? Duration.ZERO : usual);
    }

    private static long thresholdOf(long[] sample) {
        double sum = 0;
        double squares = 0;
        long slowest = 0;
        long secondSlowest = 0;
        for (long time : sample) {
            double log = Math.log((double) time);
            sum += log;
            squares += log * log;
            secondSlowest = Math.max(secondSlowest, Math.min(slowest, time));
            slowest = Math.max(slowest, time);
        }
        double mean = sum / sample.length;
        double deviation = Math.sqrt(Math.max(0, squares - sum * mean) / (sample.length - 1));
        // A floor for sources that are not log-normal: very steady ones, and those with a rare slow path.
        long twiceTheSlowest = 2 * secondSlowest;
        return Math.max(LEAST_THRESHOLD, Math.max(twiceTheSlowest, (long) Math.exp(mean + DEVIATIONS * deviation)));
    }
}

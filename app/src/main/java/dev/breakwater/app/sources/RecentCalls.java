package dev.breakwater.app.sources;

import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.clients.guard.CircuitRegistry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Each breaker's last few attempts on this server, for the status page. They are kept in memory only. */
@ApplicationScoped
public class RecentCalls {
    public static final int KEPT = 30;

    private final Map<String, Deque<Call>> calls = new ConcurrentHashMap<>();

    /** One attempt, without its question or answer. */
    public record Call(Instant at, Outcome outcome, boolean sent, long millis) {
        public boolean isAnswer() {
            return outcome == Outcome.ANSWERED || outcome == Outcome.NOT_FOUND;
        }
    }

    /** Oldest first. A source's own history includes that of its regions. */
    public List<Call> of(String breaker) {
        Deque<Call> recent = historyOf(breaker);
        synchronized (recent) {
            return List.copyOf(recent);
        }
    }

    void listen(@Observes @Initialized(ApplicationScoped.class) Object beforeListening, CircuitRegistry circuits) {
        circuits.onAttempt(attempt -> {
            if (attempt.outcome() != Outcome.NOT_CONFIGURED) {
                add(attempt.source(), attempt);
                if (!attempt.breaker().equals(attempt.source())) {
                    add(attempt.breaker(), attempt);
                }
            }
        });
    }

    private void add(String breaker, Attempt<?> attempt) {
        Deque<Call> recent = historyOf(breaker);
        synchronized (recent) {
            if (recent.size() == KEPT) {
                recent.removeFirst();
            }
            recent.addLast(new Call(attempt.at(), attempt.outcome(), attempt.sent(), attempt.millis()));
        }
    }

    private Deque<Call> historyOf(String breaker) {
        return calls.computeIfAbsent(breaker, first -> new ArrayDeque<>());
    }
}

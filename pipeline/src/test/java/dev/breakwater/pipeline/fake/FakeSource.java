package dev.breakwater.pipeline.fake;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Evidence;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import dev.breakwater.api.source.Source;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.eclipse.microprofile.faulttolerance.exceptions.CircuitBreakerOpenException;

/** What every fake source can do: fail in each way that matters, count its calls, and tell a listener what it said. */
public class FakeSource implements Source {
    /** How the source meets a question. */
    public enum Mode {
        UP,
        DOWN,
        BREAKER_OPEN,
        NO_KEY,
        KEY_REFUSED
    }

    /** Something that a source has told the server. */
    public record Told(String source, Object asked, Result<?> result, Instant at) {}

    public final AtomicInteger calls = new AtomicInteger();
    public volatile Mode mode = Mode.UP;
    /** Runs once the reply has been made and before it is returned, so that a test can hold it back. */
    public volatile Runnable onTheWayBack = () -> {};

    final FakeWorld world;
    private final String id;

    FakeSource(FakeWorld world, String id) {
        this.world = world;
        this.id = id;
        world.all.add(this);
    }

    @Override
    public String id() {
        return id;
    }

    <T> Attempt<T> answer(Object asked, Supplier<Result<T>> reply) {
        Instant at = world.clock.instant();
        if (mode == Mode.BREAKER_OPEN) {
            tell(asked, Result.failed(Outcome.BREAKER_OPEN, "its breaker is open"), at);
            throw new CircuitBreakerOpenException();
        } else if (mode == Mode.NO_KEY) {
            return Attempt.notSent(this, Outcome.NOT_CONFIGURED, "it has no key", at);
        }
        calls.incrementAndGet();
        Result<T> result = switch (mode) {
            case DOWN -> Result.failed(Outcome.UNAVAILABLE, "it is down");
            case KEY_REFUSED -> Result.failed(Outcome.CREDENTIALS, "it refuses the key");
            default -> reply.get();
        };
        tell(asked, result, at);
        onTheWayBack.run();
        return new Attempt<>(
                id,
                id,
                result,
                at,
                true,
                0,
                Evidence.of(asked.toString(), 200, result.toString().getBytes(UTF_8)));
    }

    private void tell(Object asked, Result<?> result, Instant at) {
        world.listeners.forEach(listener -> listener.accept(new Told(id, asked, result, at)));
    }
}

package dev.breakwater.app.cases;

import dev.breakwater.app.support.Logs;
import dev.breakwater.pipeline.ask.LateReply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Follows the calls that a pass left running, and hands their replies on as they come. */
final class LateReplies {
    /** Replies that come this close together make one version. */
    private static final Duration GATHER = Duration.ofMillis(100);

    private final Map<String, List<LateReply>> followed = new ConcurrentHashMap<>();

    /** Whether this case's call to the source is still under way, so that a retry would only double it. */
    boolean areExpectedFor(String id, String source) {
        return followed.getOrDefault(id, List.of()).stream()
                .anyMatch(reply -> reply.question().source().equals(source));
    }

    /** Returns at once. If {@code apply} fails or the server stops, the stored case still waits and heals. */
    void follow(String id, List<LateReply> late, Consumer<List<LateReply>> apply) {
        if (late.isEmpty()) {
            return;
        }
        followed.merge(
                id,
                late,
                (old, added) -> Stream.concat(old.stream(), added.stream()).toList());
        Logs.threadsOf(id).execute(() -> {
            try {
                List<LateReply> open = new ArrayList<>(late);
                while (!open.isEmpty()) {
                    CompletableFuture<?>[] replies =
                            open.stream().map(LateReply::observation).toArray(CompletableFuture[]::new);
                    CompletableFuture.anyOf(replies).join();
                    CompletableFuture.allOf(replies)
                            .completeOnTimeout(null, GATHER.toMillis(), TimeUnit.MILLISECONDS)
                            .join();
                    List<LateReply> arrived = open.stream()
                            .filter(reply -> reply.observation().isDone())
                            .toList();
                    open.removeAll(arrived);
                    Logs.succeeds("A late reply", () -> apply.accept(arrived));
                    forget(id, arrived);
                }
            } finally {
                forget(id, late);
            }
        });
    }

    private void forget(String id, List<LateReply> done) {
        followed.computeIfPresent(id, (same, replies) -> {
            List<LateReply> open =
                    replies.stream().filter(reply -> !done.contains(reply)).toList();
            return open.isEmpty() ? null : open;
        });
    }
}

package dev.breakwater.app.cases;

import dev.breakwater.app.ops.Logs;
import dev.breakwater.pipeline.Investigation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Follows the calls that a pass left running, and hands their replies on as they come. */
final class LateReplies {
    /** Replies that come this close together make one version. */
    private static final Duration GATHER = Duration.ofMillis(100);

    private final Map<String, Integer> followed = new ConcurrentHashMap<>();

    /** Whether a call for this case is still under way, so that a retry would only double it. */
    boolean areExpectedFor(String id) {
        return followed.containsKey(id);
    }

    /** Returns at once. If {@code apply} fails or the server stops, the stored case still waits and heals. */
    void follow(String id, List<Investigation.LateReply> late, Consumer<List<Investigation.LateReply>> apply) {
        if (late.isEmpty()) {
            return;
        }
        followed.merge(id, 1, Integer::sum);
        Logs.threadsOf(id).execute(() -> {
            try {
                List<Investigation.LateReply> open = new ArrayList<>(late);
                while (!open.isEmpty()) {
                    CompletableFuture<?>[] replies =
                            open.stream().map(Investigation.LateReply::attempt).toArray(CompletableFuture[]::new);
                    CompletableFuture.anyOf(replies).join();
                    CompletableFuture.allOf(replies)
                            .completeOnTimeout(null, GATHER.toMillis(), TimeUnit.MILLISECONDS)
                            .join();
                    List<Investigation.LateReply> arrived = open.stream()
                            .filter(reply -> reply.attempt().isDone())
                            .toList();
                    open.removeAll(arrived);
                    Logs.succeeds("A late reply", () -> apply.accept(arrived));
                }
            } finally {
                followed.compute(id, (same, passes) -> passes == null || passes == 1 ? null : passes - 1);
            }
        });
    }
}

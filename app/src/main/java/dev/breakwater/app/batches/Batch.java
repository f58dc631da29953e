package dev.breakwater.app.batches;

import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.sheet.BatchFile;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A batch and how far it has come. Each row is counted once: as an error, a duplicate, waiting, running, finished,
 * cancelled or erased.
 *
 * @param notes what was assumed or left out in reading the file
 * @param recommendations the finished cases, by their newest version
 * @param healing the finished cases that still wait for a source
 */
public record Batch(
        String id,
        @Nullable String name,
        Instant createdAt,
        @Nullable String startedBy,
        List<String> notes,
        Status status,
        int rows,
        int errors,
        int duplicates,
        int waiting,
        int running,
        int finished,
        int cancelled,
        int erased,
        Map<Recommendation, Integer> recommendations,
        int healing) {

    /** A cancelled batch is RUNNING until the cases that had begun have finished. */
    public enum Status {
        RUNNING,
        DONE,
        CANCELLED
    }

    /** The rows that ask for a case of their own. */
    public int cases() {
        return waiting + running + finished + cancelled;
    }

    /**
     * One row of the file, and what became of it.
     *
     * @param request as understood, or for a row with an error as written
     */
    public record Row(
            int row,
            Submission request,
            BatchFile.@Nullable RowError error,
            @Nullable Integer duplicateOf,
            @Nullable String investigation) {}
}

package dev.breakwater.app.jobs;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One piece of work that is due.
 *
 * @param investigation absent only on a batch's row that has no case yet, which has its {@code batch} instead
 * @param source the breaker that is waited for; otherwise empty
 * @param number a row's line, or a webhook's version
 * @param since when it was first needed
 */
public record Job(
        String id,
        Kind kind,
        @Nullable String investigation,
        @Nullable String batch,
        String source,
        long number,
        Awaits awaits,
        int tries,
        Instant since,
        Instant failedAt,
        Instant dueAt) {

    /** Each has one {@link JobHandler}. */
    public enum Kind {
        /** Gives an accepted case its first report. */
        FIRST_PASS,
        /** Makes a case of a batch's row, and gives it its first report. */
        BATCH_ROW,
        /** Asks a source again what it failed to answer. */
        HEAL,
        /** Searches the lists that were missing or stale. */
        RESCREEN,
        /** Applies a decision that was made in another case, or the end of a dismissal. */
        REJUDGE,
        WEBHOOK
    }

    /** What must happen before a job can run, besides its time coming. */
    public enum Awaits {
        TURN,
        /** An operator sets or mends a key. */
        KEY,
        /** It has been given up, and only a rerun replaces it. */
        RERUN
    }

    /** For the kinds that are due from the start, and whose time only gives their order. */
    public static final Instant ANY_TIME = Instant.ofEpochMilli(Long.MAX_VALUE);

    /** {@code number} tells apart a case's jobs of one kind. */
    public static Job forCase(Kind kind, String investigation, long number, Instant dueAt) {
        return new Job(
                kind + "/" + investigation + "/" + number,
                kind,
                investigation,
                null,
                "",
                number,
                Awaits.TURN,
                0,
                dueAt,
                dueAt,
                dueAt);
    }

    /** Rows are all due at once and take turns by their lines, so a small batch does not wait for a large one. */
    public static Job forRow(String batch, int line) {
        Instant turn = Instant.ofEpochMilli(line);
        return new Job(
                Kind.BATCH_ROW + "/" + batch + "/" + line,
                Kind.BATCH_ROW,
                null,
                batch,
                "",
                line,
                Awaits.TURN,
                0,
                turn,
                turn,
                turn);
    }

    public String requiredCase() {
        return requireNonNull(investigation);
    }

    /** Two jobs with one key never run at once. Those that follow up a case would only undo each other's work. */
    String key() {
        return switch (kind) {
            case HEAL, RESCREEN, REJUDGE -> requiredCase();
            case FIRST_PASS, BATCH_ROW, WEBHOOK -> id;
        };
    }
}

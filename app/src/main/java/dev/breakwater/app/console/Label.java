package dev.breakwater.app.console;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.report.CaseState;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Verdict;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.app.batches.Batch;
import dev.breakwater.app.batches.Batches;
import dev.breakwater.app.sources.Coverage;
import dev.breakwater.clients.guard.SourceStatus;
import dev.breakwater.clients.lists.ListKeeper;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A state as a page shows it: in words and with a sign, so never by colour alone. */
public record Label(String text, Tone tone) {

    /** Each has a colour and a sign, which is drawn as this SVG path. */
    public enum Tone {
        GOOD("M3 8.5l3.2 3.2L13 4.8"),
        WARNING("M8 2.5v7M8 13v.2"),
        BAD("M4 4l8 8M12 4l-8 8"),
        UNKNOWN("M5.2 5.4a2.8 2.8 0 1 1 4.2 2.4C8.5 8.4 8 8.9 8 10M8 13.2v.2"),
        QUIET("M4 8h8"),
        BUSY("M13 8a5 5 0 1 1-5-5");

        public final String sign;

        Tone(String sign) {
            this.sign = sign;
        }

        public String css() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static final Label RUNNING = new Label("Running", Tone.BUSY);
    public static final Label NOT_READ = new Label("Not read", Tone.BAD);
    static final Label CLEARS_NOBODY = new Label("Clears nobody", Tone.BAD);

    public static Label of(@Nullable Recommendation recommendation) {
        return switch (recommendation) {
            case null -> RUNNING;
            case STOP -> new Label("Stop", Tone.BAD);
            case REVIEW -> new Label("Review", Tone.WARNING);
            case INCOMPLETE -> new Label("Incomplete", Tone.UNKNOWN);
            case NO_FINDINGS -> new Label("No findings", Tone.GOOD);
        };
    }

    public static Label of(Check.Status status) {
        return switch (status) {
            case PASSED -> new Label("Passed", Tone.GOOD);
            case FLAGGED -> new Label("Flagged", Tone.WARNING);
            case NOT_ASSESSED -> new Label("Not assessed", Tone.UNKNOWN);
            case NOT_APPLICABLE -> new Label("Not applicable", Tone.QUIET);
        };
    }

    public static Label of(CaseState state) {
        return switch (state) {
            case OPEN -> new Label("Undecided", Tone.QUIET);
            case APPROVED -> new Label("Approved", Tone.GOOD);
            case REJECTED -> new Label("Rejected", Tone.BAD);
            case REOPENED -> new Label("Reopened", Tone.WARNING);
            case REPLACED -> new Label("Replaced", Tone.QUIET);
        };
    }

    public static Label of(Decision.Kind kind) {
        return switch (kind) {
            case CONFIRM -> new Label("Finding confirmed", Tone.BAD);
            case DISMISS -> new Label("Finding dismissed", Tone.QUIET);
            case LAPSE -> new Label("Dismissal ended", Tone.WARNING);
            case APPROVE -> of(CaseState.APPROVED);
            case REJECT -> of(CaseState.REJECTED);
            case REPLACE -> of(CaseState.REPLACED);
            case REOPEN -> of(CaseState.REOPENED);
        };
    }

    public static Label of(Finding finding) {
        if (finding.verdict() == null) {
            return new Label("Undecided", Tone.WARNING);
        }
        return finding.is(Verdict.Kind.CONFIRMED)
                ? new Label("Confirmed", Tone.BAD)
                : new Label("Dismissed", Tone.QUIET);
    }

    public static Label of(Outcome outcome) {
        return switch (outcome) {
            case ANSWERED -> new Label("Answered", Tone.GOOD);
            case NOT_FOUND -> new Label("No record", Tone.QUIET);
            case UNAVAILABLE -> new Label("Unavailable", Tone.BAD);
            case TIMED_OUT -> new Label("Timed out", Tone.BAD);
            case BAD_REPLY -> new Label("Bad reply", Tone.BAD);
            case THROTTLED -> new Label("Throttled", Tone.WARNING);
            case CREDENTIALS -> new Label("Key refused", Tone.BAD);
            case REFUSED -> new Label("Refused", Tone.WARNING);
            case BREAKER_OPEN -> new Label("Breaker open", Tone.WARNING);
            case NOT_CONFIGURED -> new Label("Not set up", Tone.QUIET);
            case PENDING -> new Label("Still running", Tone.UNKNOWN);
        };
    }

    public static Label of(SourceStatus source) {
        if (source.hold() != null) {
            return new Label("Held open", Tone.WARNING);
        }
        return switch (source.state()) {
            case OPEN -> new Label("Open", Tone.BAD);
            case HALF_OPEN -> new Label("Half-open", Tone.WARNING);
            case CLOSED -> {
                if (!source.configured()) {
                    yield of(Outcome.NOT_CONFIGURED);
                } else if (source.refusesCredentials()) {
                    yield of(Outcome.CREDENTIALS);
                }
                yield source.unanswered() > 0 || source.coolingDownUntil() != null
                        ? new Label("Closed, failing", Tone.WARNING)
                        : new Label("Closed", Tone.GOOD);
            }
        };
    }

    public static Label of(ListKeeper list) {
        return list.whyItClearsNobody().isPresent() ? CLEARS_NOBODY : new Label("In use", Tone.GOOD);
    }

    public static Label of(Coverage.Level level) {
        return switch (level) {
            case FULL -> new Label("Can be checked", Tone.GOOD);
            case PARTIAL -> new Label("In part", Tone.WARNING);
            case NONE -> new Label("Cannot be checked", Tone.UNKNOWN);
        };
    }

    public static Label of(Coverage.Client source) {
        if (!source.configured()) {
            return of(Outcome.NOT_CONFIGURED);
        }
        return source.setting() == null ? new Label("Set up", Tone.GOOD) : of(Outcome.CREDENTIALS);
    }

    public static Label of(Batch.Status status) {
        return switch (status) {
            case RUNNING -> RUNNING;
            case DONE -> new Label("Done", Tone.GOOD);
            case CANCELLED -> new Label("Cancelled", Tone.QUIET);
        };
    }

    public static Label of(Batches.Result result) {
        return switch (result.state()) {
            case ERROR -> NOT_READ;
            case WAITING -> new Label("Waiting", Tone.QUIET);
            case CANCELLED -> of(Batch.Status.CANCELLED);
            case RUNNING, FINISHED ->
                of(requireNonNull(result.investigation()).summary().recommendation());
        };
    }
}

package dev.breakwater.api.report;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Something that a person must look at, and can confirm or dismiss. */
public sealed interface Finding permits PartyFinding, RecordFinding {

    /** What was found. DISSOLVED and SANCTIONS_CONFIRMED stop a case, as does a SANCTIONS_MATCH that a person confirms. */
    enum Kind {
        DISSOLVED,
        NOT_ACTIVE,
        NOT_REGISTERED,
        REGISTER_WARNING,
        MISMATCH,
        SANCTIONS_CONFIRMED,
        SANCTIONS_MATCH,
        WATCHLIST_MATCH,
        PEP_MATCH,
        ADVERSE_MEDIA
    }

    /** What a decision names. It stays the same in later versions of the case. */
    String id();

    CheckId check();

    Kind kind();

    /** For people to read. No rule depends on its wording. */
    String summary();

    String source();

    /** When the source was asked. */
    Instant at();

    /** When any source last reported it. */
    default Instant lastSeenAt() {
        return at();
    }

    /** The SHA-256 of the reply that it rests on. */
    @Nullable
    String evidence();

    @Nullable
    Verdict verdict();

    Finding with(String newId, @Nullable Verdict decided);

    default boolean is(Verdict.Kind decided) {
        Verdict verdict = verdict();
        return verdict != null && verdict.kind() == decided;
    }

    /** Whether it makes the recommendation STOP for as long as nobody dismisses it. */
    default boolean stops() {
        return switch (kind()) {
            case DISSOLVED, SANCTIONS_CONFIRMED -> true;
            case SANCTIONS_MATCH -> is(Verdict.Kind.CONFIRMED);
            case NOT_ACTIVE, NOT_REGISTERED, REGISTER_WARNING, MISMATCH, WATCHLIST_MATCH, PEP_MATCH, ADVERSE_MEDIA ->
                false;
        };
    }

    /** The summary, and who has decided what. */
    default String withVerdict() {
        Verdict verdict = verdict();
        return verdict == null
                ? summary()
                : "%s %s by %s on %s."
                        .formatted(
                                summary(),
                                is(Verdict.Kind.CONFIRMED) ? "Confirmed" : "Dismissed",
                                verdict.by(),
                                LocalDate.ofInstant(verdict.at(), ZoneOffset.UTC));
    }
}

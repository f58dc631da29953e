package dev.breakwater.api.report;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a register's own record says against the company, or against an identifier that was given for it.
 *
 * @param about the name, number or state at issue, where the concern has one
 */
public record RecordFinding(
        String id,
        CheckId check,
        Finding.Kind kind,
        Concern concern,
        @Nullable String about,
        String summary,
        String source,
        Instant at,
        @Nullable String evidence,
        @Nullable Verdict verdict)
        implements Finding {

    /** A report has at most one finding of each. */
    public enum Concern {
        DISSOLVED(CheckId.IDENTITY, Kind.DISSOLVED),
        LIQUIDATION(CheckId.IDENTITY, Kind.NOT_ACTIVE),
        INSOLVENT(CheckId.IDENTITY, Kind.NOT_ACTIVE),
        STATUS_UNKNOWN(CheckId.IDENTITY, Kind.NOT_ACTIVE),
        STRIKE_OFF_PROPOSED(CheckId.IDENTITY, Kind.REGISTER_WARNING),
        REGISTRARS_REMARK(CheckId.IDENTITY, Kind.REGISTER_WARNING),
        PAST_INSOLVENCY(CheckId.IDENTITY, Kind.REGISTER_WARNING),
        UNKNOWN_COMPANY(CheckId.IDENTITY, Kind.NOT_REGISTERED),
        OTHER_NAME(CheckId.IDENTITY, Kind.MISMATCH),
        OTHER_COUNTRY(CheckId.IDENTITY, Kind.MISMATCH),
        OTHER_COURT(CheckId.IDENTITY, Kind.MISMATCH),
        INVALID_VAT_NUMBER(CheckId.VAT, Kind.NOT_REGISTERED),
        OTHERS_VAT_NUMBER(CheckId.VAT, Kind.MISMATCH),
        UNKNOWN_LEI(CheckId.LEI, Kind.NOT_REGISTERED),
        ERRONEOUS_LEI(CheckId.LEI, Kind.REGISTER_WARNING),
        OTHERS_LEI(CheckId.LEI, Kind.MISMATCH),
        INACTIVE_LEI(CheckId.LEI, Kind.NOT_ACTIVE),
        DEAD_PAGE(CheckId.PROFILE, Kind.NOT_REGISTERED),
        OTHERS_PAGE(CheckId.PROFILE, Kind.MISMATCH);

        public final CheckId check;
        public final Kind kind;

        Concern(CheckId check, Kind kind) {
            this.check = check;
            this.kind = kind;
        }
    }

    @Override
    public RecordFinding with(String newId, @Nullable Verdict decided) {
        return new RecordFinding(newId, check, kind, concern, about, summary, source, at, evidence, decided);
    }
}

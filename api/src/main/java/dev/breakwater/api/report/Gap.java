package dev.breakwater.api.report;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something that a check could not establish. A gap in a required check makes the report INCOMPLETE.
 *
 * @param subject the party or source that it is about, where a check can have several of its kind
 * @param reason the kind and its causes in words, as {@code nextStep} is the remedy. No rule depends on their wording
 */
public record Gap(
        CheckId check,
        boolean required,
        Kind kind,
        @Nullable String subject,
        Remedy remedy,
        String reason,
        String nextStep) {

    /** What is not known. */
    public enum Kind {
        COMPANY_UNIDENTIFIED,
        SEVERAL_CANDIDATES,
        NUMBER_UNKNOWN,
        NUMBER_NOT_UNIQUE,
        LEGAL_NAME_WITHHELD,
        COMPANY_FROM_STORE,
        NO_ENTRY_FOR_OFFICERS,
        OFFICERS_UNLISTED,
        OFFICERS_LISTED_IN_PART,
        OFFICERS_FROM_STORE,
        NAMES_MASKED,
        NAMES_WITHHELD,
        NOT_SCREENED,
        SCREENED_IN_PART,
        OVER_SCREENING_LIMIT,
        NO_MEDIA_SEARCH,
        OVER_MEDIA_LIMIT,
        LEGAL_NAME_NOT_COVERED,
        PARTIES_NOT_COVERED,
        PARENTS_NOT_COVERED,
        VAT_NUMBER_UNKNOWN,
        VAT_NUMBER_UNVERIFIED,
        NOTHING_TO_FIND_LEI_BY,
        LEI_UNREAD,
        LEI_UNCERTAIN,
        PARENT_UNREAD,
        PAGE_UNREAD,
        PAGE_NOT_COMPARED,
        /** A person has dismissed a finding that had made further checks pointless, and those are still not done. */
        LEFT_BY_DISMISSAL,
        /** Only in versions of storage formats 1 and 2, whose gaps had words alone. */
        UNSPECIFIED
    }

    /** What would close a gap, from the least trouble to the most. */
    public enum Remedy {
        /** Breakwater asks again when the source recovers. */
        RETRY,
        /** Breakwater asks again once an operator has mended the key that the source refuses. */
        MEND_KEY,
        /** Retries have ended. */
        RERUN,
        /** The source has no key or is switched off. Breakwater asks it once an operator has changed that. */
        SET_UP,
        BY_HAND;

        /** Whether a source that is in use has failed, and will be asked again. */
        public boolean isPassingOutage() {
            return this == RETRY || this == MEND_KEY;
        }
    }

    /** Whether a source shows that there is a party whom it does not name. The {@code subject} is that source. */
    public boolean isOfUnnamedParties() {
        return kind == Kind.NAMES_MASKED || kind == Kind.NAMES_WITHHELD;
    }

    /** Whether both leave the same thing unknown, whatever their causes. */
    public boolean isAbout(Gap other) {
        return check == other.check
                && (kind == Kind.UNSPECIFIED
                        || other.kind == Kind.UNSPECIFIED
                        || (kind == other.kind && Objects.equals(subject, other.subject)));
    }
}

package dev.breakwater.api.report;

/** Where a case stands with the people who decide it. */
public enum CaseState {
    OPEN,
    APPROVED,
    REJECTED,
    /** It was decided, and a later version has something that the decider did not see. */
    REOPENED,
    /** Its name fitted several companies, and the one that was picked has a case of its own. */
    REPLACED;

    public boolean awaitsDecision() {
        return this == OPEN || this == REOPENED;
    }
}

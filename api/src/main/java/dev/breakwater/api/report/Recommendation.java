package dev.breakwater.api.report;

/** What the rules advise, most severe first. A person makes the decision. */
public enum Recommendation {
    STOP,
    REVIEW,
    INCOMPLETE,
    NO_FINDINGS
}

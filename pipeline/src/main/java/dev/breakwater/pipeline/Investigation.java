package dev.breakwater.pipeline;

import dev.breakwater.api.report.Report;

/** The result of one pass: a report, and the facts that it rests on. */
public record Investigation(Report report, Facts facts) {}

package dev.breakwater.api.report;

/** Something that a check could not establish. A gap in a required check makes the report INCOMPLETE. */
public record Gap(CheckId check, boolean required, String reason, String nextStep) {}

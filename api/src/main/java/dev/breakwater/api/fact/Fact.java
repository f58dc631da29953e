package dev.breakwater.api.fact;

/** A source's answer to one question. */
public sealed interface Fact
        permits Articles, CompanyRecord, LeiRecords, Matches, Parent, Profile, Roster, Screening, VatRecord {}

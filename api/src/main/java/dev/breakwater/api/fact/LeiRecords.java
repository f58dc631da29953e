package dev.breakwater.api.fact;

import java.util.List;

/**
 * The LEI entries that answer one look-up.
 *
 * @param truncated whether the index has more results than these
 */
public record LeiRecords(List<LeiRecord> records, boolean truncated) implements Fact {}

package dev.breakwater.api.fact;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A valid VAT number.
 *
 * @param names the holder's names; none where the state withholds them or the number is a group's
 */
public record VatRecord(List<String> names, @Nullable String address) implements Fact {}

package dev.breakwater.app.support;

import java.security.SecureRandom;
import java.time.Instant;
import java.util.UUID;

/** Version 7 UUIDs. They start with their time, so one index serves order, paging and date filters. */
public final class Ids {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final long LAST_MILLI = (1L << 48) - 1;

    private Ids() {}

    public static String at(Instant time) {
        return new UUID(
                        time.toEpochMilli() << 16 | 0x7000 | RANDOM.nextInt(0x1000),
                        RANDOM.nextLong() >>> 2 | Long.MIN_VALUE)
                .toString();
    }

    public static Instant timeOf(String id) {
        return Instant.ofEpochMilli(UUID.fromString(id).getMostSignificantBits() >>> 16);
    }

    /** Sorts before every id of that time or later, and after every earlier one. */
    public static String boundary(Instant time) {
        return new UUID(Math.clamp(time.toEpochMilli(), 0, LAST_MILLI) << 16, 0).toString();
    }
}

package dev.breakwater.api.identifier;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;

/** Names one party within a case. It stays the same in later versions, however the sources spell the party. */
public record PartyId(String value) {
    /** The investigated company itself. */
    public static final PartyId COMPANY = new PartyId("company");

    /** Stands on a stored finding whose party cannot be told any more. Such a party is never taken to have left. */
    public static final PartyId UNKNOWN = new PartyId("unknown");

    /** The same text always gives the same id, which does not show the text. */
    public static PartyId from(String text) {
        return new PartyId(UUID.nameUUIDFromBytes(text.getBytes(UTF_8))
                .toString()
                .replace("-", "")
                .substring(0, 12));
    }

    @Override
    public String toString() {
        return value;
    }
}

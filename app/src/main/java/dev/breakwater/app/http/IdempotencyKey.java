package dev.breakwater.app.http;

import dev.breakwater.api.identifier.InvalidInput;
import org.jspecify.annotations.Nullable;

/** The header under which a caller may safely send a request again. */
final class IdempotencyKey {
    static final String HEADER = "Idempotency-Key";

    private IdempotencyKey() {}

    static @Nullable String checked(@Nullable String key) {
        if (key != null && !key.matches("\\p{Print}{1,255}")) {
            throw new InvalidInput(HEADER, "The key must be 1 to 255 printable ASCII characters.");
        }
        return key;
    }
}

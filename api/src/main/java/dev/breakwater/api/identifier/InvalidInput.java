package dev.breakwater.api.identifier;

import java.util.Optional;
import java.util.function.Supplier;

/** Input that cannot be right. The message names the cause and is safe to show to the caller. */
public final class InvalidInput extends RuntimeException {
    private final String field;

    public InvalidInput(String field, String cause) {
        super(cause, null, false, false);
        this.field = field;
    }

    public String field() {
        return field;
    }

    /** The same fault, in a field of the nested object at {@code path}. */
    public InvalidInput within(String path) {
        return new InvalidInput(path + "." + field, String.valueOf(getMessage()));
    }

    /** For a source's text, where an unreadable identifier is simply unknown. */
    public static <T> Optional<T> ifValid(Supplier<T> parse) {
        try {
            return Optional.of(parse.get());
        } catch (InvalidInput unreadable) {
            return Optional.empty();
        }
    }
}

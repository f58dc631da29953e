package dev.breakwater.app.support;

import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.identifier.InvalidInput;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Validates free text, such as the reason for a decision. */
public final class FreeText {
    private static final Pattern NOT_TEXT = Pattern.compile("[\\p{Cc}\\p{Cs}&&[^\\r\\n\\t]]");
    private static final Pattern VISIBLE = Pattern.compile("[^\\s\\p{Z}\\p{C}]");

    private FreeText() {}

    public static String required(String field, @Nullable String given, int longest) {
        return optional(field, given, longest)
                .orElseThrow(() -> new InvalidInput(field, "The " + field + " is missing."));
    }

    public static Optional<String> optional(String field, @Nullable String given, int longest) {
        // A browser sends a line break as CRLF, but counts it as one character against the field's length limit.
        String text = requireNonNullElse(given, "").replace("\r\n", "\n").strip();
        if (text.length() > longest) {
            throw new InvalidInput(
                    field, "The %s has %d characters, and the limit is %d.".formatted(field, text.length(), longest));
        } else if (NOT_TEXT.matcher(text).find()) {
            throw new InvalidInput(field, "The " + field + " holds a control character.");
        }
        return Optional.of(text).filter(VISIBLE.asPredicate());
    }
}

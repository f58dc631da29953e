package dev.breakwater.app.console;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.breakwater.api.report.CheckId;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A report's sentences name sources, checks and states by their codes in the API, and a stored version never changes.
 * This puts those codes into the pages' words. It knows where the sentences have them, so that a company called STOP
 * keeps its name.
 */
public final class PlainWords {
    private static final Pattern STATE = Pattern.compile(
            "(?<=(?:recommendation|status) (?:was |is now |was \\w{1,20}, and is now )|has become |with registration |for the reason )[A-Z_]+\\b");
    private static final Pattern SOURCE = Pattern.compile(
            "(?<=^|\\. |Cleared by |source was |source was [\\w-]{1,20}, and is now |answer that |input, which )[a-z][a-z-]+(?=[:,.](?: |$)| gave | does not )");
    private static final Pattern CHECK = Pattern.compile("(?<=required check |gap in the )(?:%s)\\b"
            .formatted(Arrays.stream(CheckId.values()).map(CheckId::toString).collect(joining("|"))));

    private PlainWords() {}

    public static String of(@Nullable String sentences) {
        String text = requireNonNullElse(sentences, "");
        text = replace(
                text,
                STATE,
                code -> quoted(Format.sentence(code.toLowerCase(Locale.ROOT).replace('_', ' '))));
        text = replace(text, SOURCE, Format::source);
        return replace(text, CHECK, id -> quoted(Format.check(CheckId.valueOf(id.toUpperCase(Locale.ROOT)))));
    }

    private static String replace(String text, Pattern codes, UnaryOperator<String> words) {
        return codes.matcher(text).replaceAll(code -> Matcher.quoteReplacement(words.apply(code.group())));
    }

    private static String quoted(String label) {
        return "“" + label + "”";
    }
}

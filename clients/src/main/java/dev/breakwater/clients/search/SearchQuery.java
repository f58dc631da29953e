package dev.breakwater.clients.search;

import java.util.List;
import java.util.regex.Pattern;

/** Writes {@code "name" (term OR term)} within a provider's limits. */
public record SearchQuery(int longest, int mostWords) {
    /** Anything that could end a quoted phrase, or act as an operator inside one. */
    private static final Pattern NOT_A_NAME = Pattern.compile("[^\\p{L}\\p{M}\\p{N}&'’.-]+");

    private static final Pattern WEB_ADDRESS = Pattern.compile("(?is)https?://.");
    private static final String OR = " OR ";
    /** What a name may take up in any provider's query, so that there is room for terms. */
    private static final SearchQuery NAME = new SearchQuery(200, 16);

    /** Terms that do not fit are dropped. */
    public String of(String name, List<String> terms) {
        String start = phrase(name) + " ";
        return anyOf(
                start,
                terms.stream()
                        .map(term -> term.contains(" ") ? '"' + term + '"' : term)
                        .toList());
    }

    /** The name in quotes. */
    public static String phrase(String name) {
        return '"' + NAME.cut(name) + '"';
    }

    /** Only a web address is kept as a link: a page's own text must never become a script or a file address. */
    public static String webAddress(String link) {
        return WEB_ADDRESS.matcher(link).lookingAt() ? link : "";
    }

    private String anyOf(String start, List<String> choices) {
        var any = new StringBuilder(choices.getFirst());
        int spaces = spaces(start + any);
        for (String choice : choices.subList(1, choices.size())) {
            // OR does not count towards the word limit, so only one of its two spaces is counted.
            int withChoice = spaces + 1 + spaces(choice);
            if (start.length() + any.length() + OR.length() + choice.length() + "()".length() <= longest
                    && withChoice < mostWords) {
                any.append(OR).append(choice);
                spaces = withChoice;
            }
        }
        // GDELT rejects brackets around a single choice.
        return start + (any.length() == choices.getFirst().length() ? any : "(" + any + ")");
    }

    private String cut(String name) {
        String text = NOT_A_NAME.matcher(name).replaceAll(" ").strip();
        while (!holds('"' + text + '"')) {
            int space = text.lastIndexOf(' ');
            text = text.substring(0, space > 0 ? space : text.offsetByCodePoints(text.length(), -1));
        }
        return text;
    }

    private boolean holds(String query) {
        return query.length() <= longest && spaces(query) < mostWords;
    }

    private static int spaces(String text) {
        int spaces = 0;
        for (int at = text.indexOf(' ');
                at >= 0;
                at = text.indexOf(' ', at + (text.startsWith(OR, at) ? OR.length() : 1))) {
            spaces++;
        }
        return spaces;
    }
}

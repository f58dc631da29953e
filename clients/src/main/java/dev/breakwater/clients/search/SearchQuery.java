package dev.breakwater.clients.search;

import java.util.List;
import java.util.regex.Pattern;

/** Writes {@code ("name" OR "other name") (term OR term)} within a provider's limits. */
public record SearchQuery(int longest, int mostWords) {
    /** Anything that could end a quoted phrase, or act as an operator inside one. */
    private static final Pattern NOT_A_NAME = Pattern.compile("[^\\p{L}\\p{M}\\p{N}&'’.-]+");

    /** Names get at most half of the query, so that there is always room for terms. */
    public String of(List<String> names, List<String> terms) {
        SearchQuery half = new SearchQuery(longest / 2, mostWords / 2);
        String start = half.anyOf(
                        "",
                        names.stream().map(name -> '"' + half.cut(name) + '"').toList()) + " ";
        return anyOf(
                start,
                terms.stream()
                        .map(term -> term.contains(" ") ? '"' + term + '"' : term)
                        .toList());
    }

    /** Only a web address is kept as a link: a page's own text must never become a script or a file address. */
    public static String webAddress(String link) {
        return link.matches("(?is)https?://.+") ? link : "";
    }

    private String anyOf(String start, List<String> choices) {
        String query = start + "(" + choices.getFirst();
        for (String choice : choices.subList(1, choices.size())) {
            if (holds(query + " OR " + choice + ")")) {
                query += " OR " + choice;
            }
        }
        return query + ")";
    }

    private String cut(String name) {
        String text = NOT_A_NAME.matcher(name).replaceAll(" ").strip();
        while (!holds("(\"" + text + "\")")) {
            int space = text.lastIndexOf(' ');
            text = text.substring(0, space > 0 ? space : text.offsetByCodePoints(text.length(), -1));
        }
        return text;
    }

    private boolean holds(String query) {
        return query.length() <= longest
                && query.replace(" OR ", " ").chars().filter(c -> c == ' ').count() < mostWords;
    }
}

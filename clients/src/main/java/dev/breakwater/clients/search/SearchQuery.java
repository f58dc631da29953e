package dev.breakwater.clients.search;

import dev.breakwater.api.source.MediaSearch;
import java.util.List;
import java.util.regex.Pattern;

/** Writes {@code ("name" OR "other name") (term OR term)} within a provider's limits. */
public record SearchQuery(int longest, int mostWords) {
    /** Anything that could end a quoted phrase, or act as an operator inside one. */
    private static final Pattern NOT_A_NAME = Pattern.compile("[^\\p{L}\\p{M}\\p{N}&'’.-]+");

    /** Names get the room that {@link MediaSearch#fitOneQuery} promises them, and terms the rest. */
    public String of(List<String> names, List<String> terms) {
        var room = new SearchQuery(MediaSearch.NAME_CHARACTERS, MediaSearch.NAME_WORDS);
        String start = room.anyOf(
                        "",
                        names.stream().map(name -> '"' + room.cut(name) + '"').toList()) + " ";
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
        String any = choices.getFirst();
        for (String choice : choices.subList(1, choices.size())) {
            if (holds(start + "(" + any + " OR " + choice + ")")) {
                any += " OR " + choice;
            }
        }
        // GDELT rejects brackets around a single choice.
        return start + (any.equals(choices.getFirst()) ? any : "(" + any + ")");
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

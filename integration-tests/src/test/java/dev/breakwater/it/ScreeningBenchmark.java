package dev.breakwater.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.api.name.Name;
import dev.breakwater.api.name.NameMatch;
import dev.breakwater.api.name.Words;
import dev.breakwater.app.support.Json;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Measures the local lists on the files in {@code -Dscreening}, as docs/performance.md describes. It judges nothing. */
@EnabledIfSystemProperty(named = "screening", matches = ".+")
class ScreeningBenchmark extends OnSandbox {
    private static final List<String> LISTS = List.of("ofac-sdn", "ofac-cons", "un", "eu", "uk");
    private static final List<List<String>> RESPELLINGS = Stream.of(
                    "mohammad muhammed",
                    "ov\\b off",
                    "kh h",
                    "ou u",
                    "y i",
                    "ei ey",
                    "sh ch",
                    "ks x",
                    "q k",
                    "w v",
                    "ee i",
                    "ll l",
                    "ss s",
                    "j dj")
            .map(rule -> List.of(rule.split(" ")))
            .toList();

    private final Path folder = Path.of(System.getProperty("screening"));
    private final Random random = new Random(1);

    @Test
    void pairs() throws IOException {
        for (String part : List.of("tuned", "held-out")) {
            int found = 0;
            int wrong = 0;
            for (List<String> pair : rows(part + ".pairs.tsv")) {
                Function<String, Name> read = pair.get(0).equals("PERSON") ? Name::person : Name::company;
                boolean matches = NameMatch.of(read.apply(pair.get(1)), read.apply(pair.get(2)))
                        .isPresent();
                boolean should = Boolean.parseBoolean(pair.get(3));
                found += matches && should ? 1 : 0;
                wrong += matches != should ? 1 : 0;
            }
            System.out.printf("> F1, %s: %.3f%n", part, 2.0 * found / (2 * found + wrong));
        }
    }

    @Test
    void lists(@TempDir Path data) throws IOException {
        List<List<String>> unlisted = unlisted();
        List<List<String>> listed = new ArrayList<>(rows("listed.tsv"));
        Collections.shuffle(listed, random);
        try (var server = loaded(data, folder, LISTS.subList(0, 3))) {
            recall(server, listed.subList(9000, 12_000), "a typo", this::withTypo);
            recall(server, listed.subList(11_000, 14_000), "reordering", this::reordered);
            recall(server, listed.subList(9000, 14_000), "respelling", this::respelled);
            alerts(server, unlisted, "OFAC and UN");
        }
        loaded(data, folder, LISTS).close();
        try (var server = loaded(data, folder, LISTS)) {
            server.jcmd("GC.run");
            System.out.println("> "
                    + server.jcmd("GC.heap_info")
                            .lines()
                            .filter(line -> line.contains("used"))
                            .findFirst()
                            .orElseThrow());
            alerts(server, unlisted, "five lists, cold");
            alerts(server, unlisted, "five lists");
            alerts(server, unlistedCompanies(), "five lists, companies");
        }
    }

    /** Made-up people from the words of listed ones. The vocabulary does not grow, which is the hard case for an index. */
    @ParameterizedTest
    @ValueSource(ints = {15_000, 150_000})
    void growth(int entries, @TempDir Path data) throws IOException {
        List<String> words = rows("listed.tsv").stream()
                .filter(row -> row.getFirst().equals("PERSON"))
                .flatMap(row -> Words.of(row.get(1)).stream())
                .toList();
        Files.writeString(
                data.resolve("un.xml"),
                IntStream.range(0, entries)
                        .mapToObj(i ->
                                "<INDIVIDUAL><REFERENCE_NUMBER>%d</REFERENCE_NUMBER><FIRST_NAME>%s</FIRST_NAME></INDIVIDUAL>"
                                        .formatted(
                                                i,
                                                random.ints(3, 0, words.size())
                                                        .mapToObj(words::get)
                                                        .collect(joining(" "))))
                        .collect(joining("", "<CONSOLIDATED_LIST>", "</CONSOLIDATED_LIST>")));
        try (var server = loaded(data, data, List.of("un"))) {
            alerts(server, unlisted(), entries + " entries, cold");
            alerts(server, unlisted(), entries + " entries");
        }
    }

    private List<List<String>> unlisted() throws IOException {
        return rows("unlisted.txt").stream()
                .map(row -> List.of("PERSON", row.getFirst()))
                .toList();
    }

    /** Named after the unlisted people's surnames. A name with one word of its own is the hard case. */
    private List<List<String>> unlistedCompanies() throws IOException {
        List<String> endings =
                List.of(" Ltd", " Holdings Ltd", " Consulting Ltd", " Marine Services GmbH", " France SAS");
        return rows("unlisted.txt").stream()
                .map(List::getFirst)
                .filter(name -> name.matches("[A-Za-z ]+"))
                .map(name -> name.substring(name.lastIndexOf(' ') + 1))
                .distinct()
                .map(surname ->
                        List.of("COMPANY", surname + endings.get(Math.floorMod(surname.hashCode(), endings.size()))))
                .toList();
    }

    private static RunningServer loaded(Path data, Path folder, List<String> lists) throws IOException {
        Map<String, String> settings = new HashMap<>(Map.of(
                "BREAKWATER_DATA",
                data.toString(),
                "BREAKWATER_SANDBOX_URL",
                SANDBOX.url(),
                "BREAKWATER_SOURCES_OPENSANCTIONS_ENABLED",
                "false",
                "BREAKWATER_LISTS_ENABLED",
                String.join(",", lists)));
        lists.forEach(list -> settings.put(
                "BREAKWATER_LISTS_%s_URL"
                        .formatted(list.toUpperCase(Locale.ROOT).replace('-', '_')),
                folder.resolve(list + ".xml").toUri().toString()));
        long start = System.nanoTime();
        var server = RunningServer.launched(settings);
        await().atMost(Duration.ofMinutes(2))
                .pollInterval(Duration.ofMillis(250))
                .until(() -> !server.samples("breakwater_list_entries").contains(0.0));
        System.out.printf(
                "> %s entries searchable %.1f s after launch%n",
                server.samples("breakwater_list_entries"), (System.nanoTime() - start) / 1e9);
        return server;
    }

    private static void recall(
            RunningServer server, List<List<String>> listed, String change, UnaryOperator<String> alter) {
        List<List<String>> altered = listed.stream()
                .map(row -> List.of(row.get(0), alter.apply(row.get(1)), row.get(2), row.get(1)))
                .filter(row -> !row.get(1).equalsIgnoreCase(row.get(3)))
                .toList();
        List<List<String>> hits = screen(server, altered);
        long found = IntStream.range(0, altered.size())
                .filter(i -> hits.get(i).contains(altered.get(i).get(2)))
                .count();

        System.out.printf("> Found after %s: %.1f%% of %d%n", change, 100.0 * found / altered.size(), altered.size());
    }

    private static void alerts(RunningServer server, List<List<String>> unlisted, String lists) {
        long start = System.nanoTime();
        long alerts = screen(server, unlisted).stream()
                .filter(hits -> !hits.isEmpty())
                .count();
        System.out.printf(
                "> %s: %.2f%% of the unlisted alert; %.0f names a second%n",
                lists, 100.0 * alerts / unlisted.size(), unlisted.size() * 1e9 / (System.nanoTime() - start));
    }

    /** The entries that each row's name hits, from one caller who sends 1,000 at a time. */
    private static List<List<String>> screen(RunningServer server, List<List<String>> rows) {
        List<List<String>> hits = new ArrayList<>();
        for (int from = 0; from < rows.size(); from += 1000) {
            var subjects = rows.subList(from, Math.min(rows.size(), from + 1000)).stream()
                    .map(row -> Map.of("kind", row.get(0), "name", row.get(1)))
                    .toList();
            HttpResponse<String> reply = server.send(server.to("/api/screenings")
                    .header("Content-Type", "application/json")
                    .POST(HttpRequest.BodyPublishers.ofByteArray(Json.write(Map.of("subjects", subjects)))));
            assertThat(reply.statusCode()).as(reply::body).isEqualTo(200);
            Json.read(reply.body().getBytes(UTF_8), JsonNode.class)
                    .get("results")
                    .forEach(result -> hits.add(result.get("hits").findValuesAsText("entryId")));
        }
        return hits;
    }

    /** One letter, anywhere, is dropped, doubled, replaced, or swapped with the next. */
    private String withTypo(String name) {
        int[] letters = IntStream.range(0, name.length() - 1)
                .filter(i -> Character.isLetter(name.charAt(i)))
                .toArray();
        if (letters.length == 0) {
            return name;
        }
        int at = letters[random.nextInt(letters.length)];
        var typed = new StringBuilder(name);
        return (switch (random.nextInt(4)) {
                    case 0 -> typed.deleteCharAt(at);
                    case 1 -> typed.insert(at, name.charAt(at));
                    case 2 -> typed.replace(at, at + 1, Character.toString('a' + random.nextInt(26)));
                    default -> typed.deleteCharAt(at).insert(at + 1, name.charAt(at));
                })
                .toString();
    }

    private String reordered(String name) {
        List<String> words = Arrays.asList(name.split(" "));
        Collections.rotate(words, 1);
        return String.join(" ", words);
    }

    private String respelled(String name) {
        String text = name.toLowerCase(Locale.ROOT);
        for (List<String> rule : RESPELLINGS) {
            text = random.nextBoolean() ? text.replaceFirst(rule.get(0), rule.get(1)) : text;
        }
        return text;
    }

    private List<List<String>> rows(String file) throws IOException {
        return Files.readAllLines(folder.resolve(file)).stream()
                .map(line -> List.of(line.split("\t")))
                .toList();
    }
}

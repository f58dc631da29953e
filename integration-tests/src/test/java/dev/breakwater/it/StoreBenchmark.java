package dev.breakwater.it;

import static dev.breakwater.it.RunningServer.NO_LISTS;
import static dev.breakwater.it.RunningServer.NO_OVERDUE_CALLS;
import static dev.breakwater.it.RunningServer.NO_RETRIES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.fact.Profile;
import dev.breakwater.api.identifier.LinkedinUrl;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Evidence;
import dev.breakwater.api.source.Observation;
import dev.breakwater.api.source.Question;
import dev.breakwater.api.source.Result;
import dev.breakwater.app.cases.Case;
import dev.breakwater.app.cases.CaseStore;
import dev.breakwater.app.cases.CaseUpdate;
import dev.breakwater.app.cases.Trail;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.app.support.Ids;
import dev.breakwater.app.support.Json;
import dev.breakwater.pipeline.Investigation;
import dev.breakwater.pipeline.ask.Observations;
import dev.breakwater.pipeline.ask.QuestionRun;
import dev.breakwater.pipeline.judge.Draft;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.microprofile.config.ConfigProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Times listing and reading over HTTP, on a store of 100,000 cases ({@code -Dcases}). It prints, and judges nothing. */
class StoreBenchmark extends OnSandbox {
    private static final int CASES = Integer.getInteger("cases", 100_000);
    private static final int RUNS = 200;

    @Test
    void listAndRead(@TempDir Path data) throws IOException {
        List<String> ids = fill(data);
        Random random = new Random(1);
        Supplier<String> anyId = () -> ids.get(random.nextInt(ids.size()));
        Map<String, Supplier<String>> requests = new LinkedHashMap<>();
        requests.put("newest report", () -> "/" + anyId.get());
        requests.put("a case's evidence", () -> "/" + anyId.get() + "/evidence");
        requests.put("export", () -> "/" + anyId.get() + "/export");
        requests.put("first page", () -> "?");
        requests.put("any later page", () -> "?after=" + anyId.get());
        requests.put("page of 500", () -> "?limit=500&after=" + anyId.get());
        requests.put("by reference", () -> "?reference=ref-" + random.nextInt(CASES));
        requests.put("by date", () -> "?to=" + LocalDate.now(ZoneOffset.UTC).minusDays(random.nextInt(300)));
        requests.put("by name, no match", () -> "?name=zz" + random.nextInt());
        requests.put("search for words, no match", () -> "?search=compagnie+zzz+zzq+sarl");
        requests.put("search for a SIRET, no match", () -> "?search=99000007700018");
        requests.put("three filters, no match", () -> "?recommendation=STOP&country=GB&complete=true");
        requests.put("by source, no match", () -> "?affectedBy=vies");
        requests.put("by source, one in ten", () -> "?affectedBy=tavily");

        try (var server = RunningServer.launched(
                Map.of("BREAKWATER_DATA", data.toString(), "BREAKWATER_SANDBOX_URL", SANDBOX.url()))) {
            System.out.printf("%d cases, %d MB%n", CASES, Files.size(data.resolve("sandbox.db")) >> 20);
            requests.forEach((name, path) -> {
                double[] millis = IntStream.range(0, 2 * RUNS)
                        .mapToDouble(run -> {
                            long start = System.nanoTime();
                            assertThat(server.get("/api/investigations" + path.get())
                                            .statusCode())
                                    .isEqualTo(200);
                            return (System.nanoTime() - start) / 1e6;
                        })
                        .skip(RUNS)
                        .sorted()
                        .toArray();
                System.out.printf(
                        "%-26s median %5.1f ms, p99 %5.1f ms%n", name, millis[RUNS / 2], millis[RUNS * 99 / 100]);
            });
        }
    }

    /** Saves real reports under new ids, names and dates, through the server's own store. */
    private static List<String> fill(Path data) throws IOException {
        List<String> templates = new ArrayList<>();
        try (var server = RunningServer.on(SANDBOX, NO_RETRIES, NO_OVERDUE_CALLS, NO_LISTS)) {
            for (Invented company : List.of(
                    Invented.CLEAN,
                    Invented.DISSOLVED,
                    Invented.PEP,
                    Invented.BRITISH,
                    Invented.GERMAN,
                    Invented.ADVERSE_MEDIA,
                    Invented.SANCTIONED,
                    Invented.SANCTIONED_DIRECTOR,
                    Invented.NAMESAKE_IN_LYON,
                    Invented.NAMESAKE_IN_BREST)) {
                SANDBOX.set("tavily", company == Invented.NAMESAKE_IN_BREST ? Mode.FAIL : Mode.RECOVER);
                Report report =
                        server.investigate(RunningServer.request(company).replace("}", ",'reference':'<reference>'}"));
                templates.add(new String(Json.write(report), UTF_8)
                        .replace(report.id(), "<id>")
                        .replace(report.company().name(), "<name>"));
            }
        }
        Instant start = Instant.now().minus(Duration.ofDays(365));
        AtomicInteger next = new AtomicInteger();
        try (var database = Database.open(data, true)) {
            var cases = new CaseStore(database, new Trail(database), Settings.read(ConfigProvider.getConfig()));
            return atOnce(64, () -> {
                        List<String> ids = new ArrayList<>();
                        for (int i; (i = next.getAndIncrement()) < CASES; ) {
                            Instant at = start.plus(
                                    Duration.ofDays(365).multipliedBy(i).dividedBy(CASES));
                            String json = templates
                                    .get(i % templates.size())
                                    .replace("<id>", Ids.at(at))
                                    .replace("<reference>", "ref-" + i)
                                    .replace(
                                            "<name>",
                                            "COMPAGNIE " + Long.toString(new Random(i).nextLong(1L << 60), 36)
                                                    + " ET FILS SAS");
                            Report report = Json.read(json.getBytes(UTF_8), Report.class);
                            cases.save(firstPass(report, at), handle -> {});
                            ids.add(report.id());
                        }
                        return ids;
                    })
                    .stream()
                    .flatMap(List::stream)
                    .toList();
        }
    }

    /** With seven replies of 2 kB, as a usual case has. */
    private static CaseUpdate firstPass(Report report, Instant at) {
        Observations replies = Observations.of(IntStream.range(0, 7)
                .mapToObj(i -> new Observation<>(
                        new Question.ProfileAt(new LinkedinUrl("page-" + i)),
                        new Attempt<Profile>(
                                "brightdata",
                                "brightdata",
                                Result.notFound(),
                                at,
                                true,
                                1,
                                Evidence.of("GET /" + i, 200, new byte[2000])))));
        var found = new Investigation(Draft.of(report), new QuestionRun.Harvest(replies, replies, List.of()), null);
        return new CaseUpdate(
                Case.unsaved(report.id(), report.request(), null),
                report,
                true,
                new CaseUpdate.Pass(found, List.of()),
                null,
                List.of(),
                null);
    }
}

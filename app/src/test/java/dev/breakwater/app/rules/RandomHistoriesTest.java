package dev.breakwater.app.rules;

import static dev.breakwater.api.report.CaseState.APPROVED;
import static dev.breakwater.api.report.Recommendation.NO_FINDINGS;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.BREAKER_OPEN;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.DOWN;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.KEY_REFUSED;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.UP;
import static dev.breakwater.pipeline.fake.FakeWorld.DIRECTOR;
import static dev.breakwater.pipeline.fake.FakeWorld.NAME;
import static dev.breakwater.pipeline.fake.FakeWorld.NUMBER;
import static dev.breakwater.pipeline.fake.FakeWorld.byNumber;
import static dev.breakwater.pipeline.fake.FakeWorld.person;
import static dev.breakwater.pipeline.fake.Listed.political;
import static dev.breakwater.pipeline.fake.Listed.sanctioned;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.cases.Case;
import dev.breakwater.app.support.Conflict;
import dev.breakwater.pipeline.fake.FakeDirectory;
import dev.breakwater.pipeline.fake.FakeMedia;
import dev.breakwater.pipeline.fake.FakeSource;
import dev.breakwater.pipeline.fake.Listed;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Changes to companies, list editions, outages, restarts, healing and decisions, in any order. After each step the
 * oracle looks at every case. {@code -Dhistories=2000} runs more of them.
 */
class RandomHistoriesTest extends OnFakeServer {
    private static final int STEPS = 70;
    private static final List<String> COMPANIES = List.of(NUMBER, OTHER);
    private static final List<String> PARENTS = List.of("Phare du Levant SA", "Okrand Tankers SA");
    private static final List<String> NEW_NAMES = List.of("Aube Nouvelle SAS", "Moulin des Brumes SAS");
    private static final List<Party> PEOPLE = List.of(
            person(DIRECTOR, "1968-01"),
            person("Radomir Velkhanov", "1964-05"),
            person("Leontine Chastelbrac", "1961-10"));

    private final List<String> story = new ArrayList<>();
    private final Map<String, Integer> versions = new LinkedHashMap<>();
    private final Map<String, Integer> seen = new TreeMap<>();
    private Random random;
    private Oracle oracle;

    @Test
    void noReportIsClearAndNoApprovalStandsAgainstWhatTheServerKnows() {
        for (int seed = Integer.getInteger("firstHistory", 0); seed < Integer.getInteger("histories", 20); seed++) {
            begin(seed);
            for (int step = 0; step < STEPS; step++) {
                act();
                versions.keySet().forEach(this::inspect);
            }
            recoverAndFinish();
        }
        assertThat(seen)
                .as("what the histories reached")
                .allSatisfy((state, times) -> assertThat(times).isGreaterThan(10))
                .containsKeys("NO_FINDINGS", "REVIEW", "INCOMPLETE", "STOP", "APPROVED", "REOPENED", "refused");
    }

    private void begin(int seed) {
        startAfresh();
        random = new Random(seed * 7919L);
        oracle = new Oracle(world, PEOPLE.stream().map(Party::name).collect(Collectors.toSet()));
        versions.clear();
        story.clear();
        story.add("history " + seed);
        world.found(OTHER, "Transit Boreal SAS", any(PEOPLE));
        world.gleif.register(NUMBER, NAME);
        versions.put(server.investigate(), 0);
        versions.keySet().forEach(this::inspect);
    }

    private void act() {
        String id = any(List.copyOf(versions.keySet()));
        switch (random.nextInt(20)) {
            case 0, 1, 2 -> changeACompany(any(COMPANIES));
            case 3, 4 -> changeAList();
            case 5, 6 -> failASource();
            case 7, 8 -> recover();
            case 9, 10, 11 -> passTime();
            case 12 -> {
                if (versions.size() < 4) {
                    versions.put(server.investigate(byNumber(any(COMPANIES))), 0);
                    tell("start", versions.size() - 1);
                }
            }
            case 13, 14 -> {
                tell("rerun", nameOf(id));
                server.rerun(id);
            }
            case 15, 16, 17 -> decideAFinding(server.report(id));
            default -> approve(id);
        }
    }

    private void changeACompany(String number) {
        Party person = any(PEOPLE);
        int change = random.nextInt(8);
        tell(
                "change",
                List.of("officer", "officer", "owner", "owner", "parent", "parent", "name", "status")
                        .get(change),
                number,
                person.name());
        switch (change) {
            case 0, 1 ->
                world.change(number, entry -> {
                    if (entry.officers.size() == 1
                            ? !entry.officers.contains(person)
                            : !entry.officers.remove(person)) {
                        entry.officers.add(person);
                    }
                });
            case 2, 3 -> toggle(world.northData.entry(number).owners, person);
            case 4, 5 ->
                world.gleif.parents.compute(
                        NUMBER, (same, parent) -> parent == null || random.nextBoolean() ? any(PARENTS) : null);
            case 6 -> world.change(number, entry -> entry.name = NEW_NAMES.get(COMPANIES.indexOf(number)));
            default -> {
                FakeDirectory.Entry entry =
                        any(List.of(world.register, world.northData)).entry(number);
                entry.status = entry.status == CompanyStatus.ACTIVE ? CompanyStatus.DISSOLVED : CompanyStatus.ACTIVE;
            }
        }
    }

    private void changeAList() {
        String person = any(PEOPLE).name();
        Listed record =
                sanctioned(any(List.of(person, person, person, any(PARENTS), any(PARENTS), any(NEW_NAMES), NAME)));
        int where = random.nextInt(6);
        tell(
                "list",
                List.of("held", "held", "held", "opensanctions", "political", "press")
                        .get(where),
                where < 4 ? record.name() : person);
        switch (where) {
            case 0, 1, 2 -> {
                List<Listed> next = new ArrayList<>(world.lists.records());
                toggle(next, record);
                world.lists.publish(next.toArray(Listed[]::new));
            }
            case 3 -> toggle(world.openSanctions.records, record);
            case 4 -> toggle(world.openSanctions.records, political(person));
            default -> {
                FakeMedia search = any(List.of(world.tavily, world.gdelt));
                search.articles.clear();
                search.accuse(person, "https://gazette.example/" + Words.key(person));
            }
        }
    }

    private <T> void toggle(List<T> items, T item) {
        if (!items.remove(item)) {
            items.add(item);
        } else if (item instanceof Listed record) {
            oracle.noteDelisting(record.name());
        }
    }

    private void failASource() {
        FakeSource source =
                any(List.of(world.register, world.register, world.openSanctions, any(world.all), any(world.all)));
        if (source == world.lists) {
            world.lists.isStale = true;
        } else {
            source.mode = any(List.of(DOWN, DOWN, BREAKER_OPEN, KEY_REFUSED));
        }
        tell("fail", source.id(), source.mode);
    }

    private void recover() {
        boolean everything = random.nextBoolean();
        world.all.stream().filter(source -> everything || random.nextBoolean()).forEach(source -> source.mode = UP);
        world.lists.isStale &= !everything;
        tell(
                "recover all but",
                world.all.stream()
                        .filter(source -> source.mode != UP)
                        .map(FakeSource::id)
                        .toList());
    }

    private void passTime() {
        Duration time = any(List.of(
                MINUTE,
                MINUTE,
                MINUTE,
                Duration.ofHours(25),
                Duration.ofHours(25),
                Duration.ofDays(8),
                Duration.ofDays(200)));
        if (random.nextInt(4) == 0) {
            tell("switched off for", time);
            world.clock.advance(time);
            restart();
        } else {
            tell("work after", time);
            work(time);
        }
    }

    private void work(Duration time) {
        server.workAfter(time);
        oracle.noteJobsDone();
    }

    private void decideAFinding(Report report) {
        if (!report.allFindings().isEmpty()) {
            Finding finding = any(report.allFindings());
            boolean confirms = random.nextInt(3) == 0;
            tell(confirms ? "confirm" : "dismiss", nameOf(report.id()), finding.summary());
            server.decide(report.id(), confirms ? Decision.Kind.CONFIRM : Decision.Kind.DISMISS, finding, "Seen.");
            oracle.noteRuling(report, finding, confirms);
        }
    }

    private void approve(String id) {
        boolean acknowledges = random.nextBoolean();
        Report shown = server.report(id);
        tell("approve", nameOf(id), acknowledges ? "with an acknowledgement" : "");
        try {
            server.decide(id, Decision.Kind.APPROVE, null, acknowledges ? "Seen." : null);
            requireNone(id, oracle.againstApproving(shown, acknowledges));
        } catch (Conflict | InvalidInput refused) {
            seen.merge("refused", 1, Integer::sum);
        }
    }

    private void inspect(String id) {
        Case stored = server.cases.load(id).orElseThrow();
        Report report = stored.report();
        boolean isNew = versions.put(id, report.version()) < report.version();
        if (isNew) {
            tell(
                    "  ->",
                    nameOf(id),
                    report.recommendation(),
                    stored.lifecycle().state(),
                    report.changes().stream().map(Report.Change::summary).toList());
            Stream.of(report.recommendation(), stored.lifecycle().state())
                    .forEach(state -> seen.merge(state.name(), 1, Integer::sum));
        }
        if (report.recommendation() == NO_FINDINGS) {
            requireNone(id, oracle.againstClear(report, isNew));
        }
        if (stored.lifecycle().state() == APPROVED) {
            requireNone(id, oracle.againstStandingApproval(report));
        }
    }

    private void recoverAndFinish() {
        tell("recover everything");
        world.all.forEach(source -> source.mode = UP);
        world.lists.isStale = false;
        restart();
        work(Duration.ofMinutes(50));
        for (String id : versions.keySet()) {
            inspect(id);
            requireNone(
                    id,
                    server.report(id).gaps().stream()
                            .filter(gap -> gap.remedy().isPassingOutage())
                            .map(Gap::reason));
        }
    }

    private void requireNone(String id, Stream<String> objections) {
        List<String> found = objections.toList();
        assertThat(found)
                .withFailMessage(() -> "%s: %s, after%n%s".formatted(nameOf(id), found, String.join("\n", story)))
                .isEmpty();
    }

    private String nameOf(String id) {
        return "case " + List.copyOf(versions.keySet()).indexOf(id);
    }

    private void tell(Object... words) {
        story.add(Arrays.stream(words).map(String::valueOf).collect(joining(" ")));
    }

    private <T> T any(List<? extends T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}

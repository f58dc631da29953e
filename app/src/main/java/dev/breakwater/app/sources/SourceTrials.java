package dev.breakwater.app.sources;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.Lei;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.MediaSearch;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Source;
import dev.breakwater.api.source.Sources;
import dev.breakwater.api.source.VatRegister;
import dev.breakwater.app.support.Logs;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.SourceStatus;
import dev.breakwater.clients.lists.ListKeeper;
import dev.breakwater.clients.lists.LocalLists;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.microprofile.faulttolerance.exceptions.CircuitBreakerOpenException;
import org.jspecify.annotations.Nullable;

/** Asks each source one question whose answer is known to exist, through its own client, breaker and mapper. */
@ApplicationScoped
public class SourceTrials {
    /** Large public companies. A directory with none here is asked for a name that every country has. */
    private static final Map<String, String> KNOWN_NUMBERS = Map.of(
            "FR",
            "552032534",
            "GB",
            "00445790",
            "CZ",
            "26185610",
            "NO",
            "923609016",
            "FI",
            "0112038-9",
            "PL",
            "0000006865",
            "SK",
            "35763469",
            "IE",
            "104547");

    private static final String COMMON_NAME = "Bank";
    private static final Country LARGE_COUNTRY = new Country("DE");
    private static final Lei GLEIFS_OWN_LEI = new Lei("506700GE1G29325QX363");
    private static final String KNOWN_FRENCH_VAT = "27552032534";
    private static final String SANCTIONED_COMPANY = "Rosoboronexport";
    private static final Duration WAIT_FOR_LISTS = Duration.ofSeconds(30);

    private final Sources sources;
    private final LocalLists lists;
    private final CircuitRegistry circuits;
    private final Clock clock;

    /**
     * How one source's call went.
     *
     * @param outcome NOT_FOUND also stands for an answer with nothing in it, which proves little about its shape
     */
    public record Trial(
            String source, Outcome outcome, @Nullable String cause) {}

    @Inject
    SourceTrials(Sources sources, LocalLists lists, CircuitRegistry circuits, Clock clock) {
        this.sources = sources;
        this.lists = lists;
        this.circuits = circuits;
        this.clock = clock;
    }

    /** All at once. A source that is off, or lacks its key, is not called and not listed. */
    public List<Trial> run() {
        List<Supplier<Trial>> trials = new ArrayList<>();
        sources.directories().forEach(directory -> trials.add(trial(directory, () -> ask(directory), found -> true)));
        trials.add(trial(
                sources.leiIndex(),
                () -> sources.leiIndex().byLei(GLEIFS_OWN_LEI),
                found -> !found.records().isEmpty()));
        VatRegister vies = requireNonNull(sources.vatRegisters().get("FR"));
        trials.add(trial(vies, () -> vies.verify(KNOWN_FRENCH_VAT), found -> true));
        Subject listed = Subject.of(Party.company(SANCTIONED_COMPANY, "", null));
        sources.screeningServices()
                .forEach(service -> trials.add(trial(
                        service,
                        () -> service.screen(List.of(listed)).then(List::getFirst),
                        found -> !found.hits().isEmpty())));
        for (MediaSearch search : sources.media()) {
            trials.add(trial(
                    search,
                    () -> search.search(SANCTIONED_COMPANY, List.of("sanctions"), LARGE_COUNTRY),
                    found -> !found.articles().isEmpty()));
        }
        lists.keepers().forEach(keeper -> trials.add(() -> download(keeper)));
        return trials.stream()
                .map(trial -> CompletableFuture.supplyAsync(trial, Logs.threadsOf("doctor")))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .filter(trial -> trial.outcome != Outcome.NOT_CONFIGURED)
                .sorted(Comparator.comparing(Trial::source))
                .toList();
    }

    private static Attempt<?> ask(Directory directory) {
        Country country = directory.coveredCountry();
        String number = KNOWN_NUMBERS.get(country.code());
        return number == null && directory.searchesByName()
                ? directory.search(country, COMMON_NAME)
                : directory.record(CompanyQuery.of(RegistrationNumber.parse(country, requireNonNullElse(number, "1"))));
    }

    private static <T> Supplier<Trial> trial(
            Source source, Supplier<Attempt<? extends T>> call, Predicate<T> hasContent) {
        return () -> {
            try {
                Attempt<? extends T> attempt = call.get();
                boolean isEmpty = attempt.value().filter(hasContent.negate()).isPresent();
                return new Trial(
                        source.id(),
                        isEmpty ? Outcome.NOT_FOUND : attempt.outcome(),
                        attempt.failure().orElse(null));
            } catch (CircuitBreakerOpenException open) {
                return new Trial(source.id(), Outcome.BREAKER_OPEN, null);
            }
        };
    }

    /** A list is no cheap call, so this reports on the server's own download, and waits a while for the first. */
    private Trial download(ListKeeper keeper) {
        String name = "lists-" + keeper.list().id();
        Instant giveUp = clock.instant().plus(WAIT_FOR_LISTS);
        do {
            SourceStatus status = circuits.named(name).orElseThrow().status();
            if (keeper.hasRefusedDownload()) {
                return new Trial(name, Outcome.BAD_REPLY, "the newest copy is cut off, unreadable, too small or older");
            } else if (status.unanswered() > 0 && status.lastError() != null) {
                return new Trial(
                        name, status.lastError().outcome(), status.lastError().cause());
            } else if (keeper.entries() > 0) {
                return keeper.whyItClearsNobody()
                        .map(why -> new Trial(name, Outcome.UNAVAILABLE, why))
                        .orElseGet(() -> new Trial(name, Outcome.ANSWERED, null));
            }
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
        } while (clock.instant().isBefore(giveUp));
        return new Trial(name, Outcome.PENDING, "it is not loaded yet");
    }
}

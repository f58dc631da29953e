package dev.breakwater.app.sources;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.Screener;
import dev.breakwater.api.source.Source;
import dev.breakwater.api.source.Sources;
import dev.breakwater.clients.Services;
import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.Service;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What can be checked in each country, with the keys that this server has. */
@ApplicationScoped
public class Coverage {
    private static final String LISTS_SETTING = "breakwater.lists.enabled";

    private final Sources sources;
    private final CircuitRegistry circuits;

    /** How much of a check can be done. */
    public enum Level {
        FULL,
        PARTIAL,
        NONE
    }

    /**
     * One check in one country.
     *
     * @param sources the tiers that can be asked, in order
     * @param limit why it is not FULL
     * @param missing what keeps each other tier from being asked, with the setting
     * @param improvedBy the sources, each of which would by itself let more be checked
     */
    public record CheckCoverage(
            Level level, List<String> sources, @Nullable String limit, List<String> missing, List<String> improvedBy) {
        private boolean isImprovedIn(CheckCoverage other) {
            return level != other.level || !Objects.equals(limit, other.limit);
        }

        private CheckCoverage with(List<String> additions) {
            return new CheckCoverage(level, sources, limit, missing, additions);
        }
    }

    /** Every check in one country. */
    public record CountryCoverage(String country, Map<CheckId, CheckCoverage> checks) {}

    /**
     * One source. None has been run against its live service.
     *
     * @param setting the one to change, if the source is not configured or refuses its key
     */
    public record Client(
            String id,
            String name,
            String purpose,
            boolean configured,
            @Nullable String setting,
            Service.Tested testedAgainst) {}

    /** Why a source cannot be asked until someone changes a setting or an account. */
    private record Obstacle(String why, String setting, boolean isConfigured) {}

    /** The reply of {@code /api/coverage}. */
    public record Overview(List<Client> sources, List<CountryCoverage> countries) {}

    @Inject
    Coverage(Sources sources, CircuitRegistry circuits) {
        this.sources = sources;
        this.circuits = circuits;
    }

    /** For one country's code, or for every country if that is blank. */
    public Overview of(String country) {
        Map<String, Obstacle> obstacles = new LinkedHashMap<>();
        Services.ALL.forEach(service -> obstacleTo(service).ifPresent(found -> obstacles.put(service.id(), found)));
        Map<String, String> purposes = Purposes.of(sources);
        return new Overview(
                Services.ALL.stream()
                        .map(service -> client(
                                service, requireNonNull(purposes.get(service.id())), obstacles.get(service.id())))
                        .toList(),
                (country.isBlank() ? Country.all() : List.of(Country.parse(country)))
                        .stream().map(one -> coverage(one, obstacles)).toList());
    }

    private static Client client(Service service, String purpose, @Nullable Obstacle obstacle) {
        return new Client(
                service.id(),
                service.name(),
                purpose,
                obstacle == null || obstacle.isConfigured,
                obstacle == null ? null : obstacle.setting,
                service.tested());
    }

    /** What a source would add is found by working the checks out again as if it could be asked. */
    private CountryCoverage coverage(Country country, Map<String, Obstacle> obstacles) {
        Map<String, Map<CheckId, CheckCoverage>> ifAdded = new LinkedHashMap<>();
        for (String source : obstacles.keySet()) {
            Map<String, Obstacle> others = new HashMap<>(obstacles);
            others.remove(source);
            ifAdded.put(source, checks(country, others));
        }
        Map<CheckId, CheckCoverage> checks = checks(country, obstacles);
        checks.replaceAll((id, now) -> now.with(ifAdded.entrySet().stream()
                .filter(added ->
                        now.isImprovedIn(requireNonNull(added.getValue().get(id))))
                .map(Map.Entry::getKey)
                .toList()));
        return new CountryCoverage(country.code(), checks);
    }

    private Map<CheckId, CheckCoverage> checks(Country country, Map<String, Obstacle> obstacles) {
        Predicate<Source> isUsable = source -> !obstacles.containsKey(source.id());
        List<Directory> directories = sources.directoriesOf(country);
        CheckCoverage parties = tiers(
                directories.stream().filter(directory -> directory.publishes().contains(Directory.Published.OFFICERS)),
                obstacles);
        String withoutOfficers = parties.level == Level.FULL
                ? ""
                : "Only the company and declared parties are covered, because no source names its officers.";

        boolean onlyLastMediaTier = sources.media().stream()
                .filter(isUsable)
                .toList()
                .equals(List.of(sources.media().getLast()));
        Source vies =
                sources.vatRegisters().get(country.code().replace("GR", "EL").replace("GB", "XI"));

        Map<CheckId, CheckCoverage> checks = new EnumMap<>(CheckId.class);
        checks.put(
                CheckId.IDENTITY,
                tiers(
                        Stream.concat(directories.stream(), Stream.of(sources.leiIndex())),
                        obstacles,
                        directories.stream().anyMatch(isUsable) ? "" : "Only companies that have an LEI."));
        checks.put(CheckId.PARTIES, parties);
        checks.put(CheckId.SANCTIONS, tiers(screeners(Hit.Risk.SANCTIONED), obstacles, withoutOfficers));
        checks.put(CheckId.PEP, tiers(screeners(Hit.Risk.POLITICAL), obstacles, withoutOfficers));
        checks.put(
                CheckId.VAT,
                vies == null
                        ? new CheckCoverage(
                                Level.NONE, List.of(), "VIES does not cover this country.", List.of(), List.of())
                        : tiers(
                                Stream.of(vies),
                                obstacles,
                                country.code().equals("GB") ? "Only Northern Irish numbers." : ""));
        checks.put(CheckId.LEI, tiers(Stream.of(sources.leiIndex()), obstacles));
        checks.put(
                CheckId.MEDIA,
                tiers(
                        sources.media().stream(),
                        obstacles,
                        onlyLastMediaTier ? "Only titles of the last three months." : "",
                        withoutOfficers));
        checks.put(CheckId.PROFILE, tiers(Stream.of(sources.profiles()), obstacles));
        return checks;
    }

    /** With the lists even if they are switched off, so that their setting is named. */
    private Stream<Screener> screeners(Hit.Risk risk) {
        return Stream.concat(sources.screeningServices().stream(), Stream.of(sources.lists()))
                .filter(screener -> screener.covers().contains(risk));
    }

    /** A limit that is empty does not apply. */
    private static CheckCoverage tiers(
            Stream<? extends Source> tiers, Map<String, Obstacle> obstacles, String... limits) {
        List<String> ids = tiers.map(Source::id).toList();
        List<String> usable =
                ids.stream().filter(id -> !obstacles.containsKey(id)).toList();
        List<String> missing = ids.stream()
                .flatMap(id -> Stream.ofNullable(obstacles.get(id)).map(obstacle -> id + ": " + obstacle.why))
                .toList();
        if (usable.isEmpty()) {
            return new CheckCoverage(Level.NONE, usable, "No source can be asked.", missing, List.of());
        }
        String limit = String.join(" ", limits).strip();
        return limit.isEmpty()
                ? new CheckCoverage(Level.FULL, usable, null, missing, List.of())
                : new CheckCoverage(Level.PARTIAL, usable, limit, missing, List.of());
    }

    private Optional<Obstacle> obstacleTo(Service service) {
        Circuit<?> circuit = circuits.named(service.id()).orElseThrow();
        String setting = service.setting(circuit.settings().enabled() ? "key" : "enabled");
        if (service.equals(Services.LISTS)
                && circuit.settings().enabled()
                && !sources.lists().isEnabled()) {
            return Optional.of(new Obstacle("no list is named in " + LISTS_SETTING, LISTS_SETTING, false));
        } else if (circuit.settings().key() != null && circuit.status().refusesCredentials()) {
            return Optional.of(new Obstacle("it refuses the key in " + setting, setting, true));
        }
        return circuit.settings().notConfigured().map(why -> new Obstacle(why, setting, false));
    }
}

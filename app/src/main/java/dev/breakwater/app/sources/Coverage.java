package dev.breakwater.app.sources;

import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.Source;
import dev.breakwater.api.source.Sources;
import dev.breakwater.clients.Services;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.Service;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What can be checked in each country, with the keys that this server has. */
@ApplicationScoped
public class Coverage {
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
     */
    public record CheckCoverage(
            Level level, List<String> sources, @Nullable String limit, List<String> missing) {}

    /** Every check in one country. */
    public record CountryCoverage(String country, Map<CheckId, CheckCoverage> checks) {}

    /** None has been run against its live service. */
    public record Client(String id, String name, boolean configured, Service.Tested testedAgainst) {}

    /** The reply of {@code /api/coverage}. */
    public record Overview(List<Client> sources, List<CountryCoverage> countries) {}

    @Inject
    Coverage(Sources sources, CircuitRegistry circuits) {
        this.sources = sources;
        this.circuits = circuits;
    }

    public Overview of(List<Country> countries) {
        return new Overview(
                Services.ALL.stream()
                        .map(service -> new Client(
                                service.id(),
                                service.name(),
                                whyNot(service.id()).isEmpty(),
                                service.tested()))
                        .toList(),
                countries.stream()
                        .map(country -> new CountryCoverage(country.code(), checks(country)))
                        .toList());
    }

    private Map<CheckId, CheckCoverage> checks(Country country) {
        List<Directory> directories = sources.directoriesOf(country);
        CheckCoverage parties = tiers(
                directories.stream().filter(directory -> directory.publishes().contains(Directory.Published.OFFICERS)),
                null);
        String withoutOfficers = parties.level == Level.FULL
                ? null
                : "Only the company and declared parties are covered, because no source names its officers.";

        boolean hasDirectory = directories.stream()
                .anyMatch(directory -> whyNot(directory.id()).isEmpty());
        boolean onlyLastMediaTier = sources.media().stream()
                .filter(search -> whyNot(search.id()).isEmpty())
                .toList()
                .equals(List.of(sources.media().getLast()));
        Source vies =
                sources.vatRegisters().get(country.code().replace("GR", "EL").replace("GB", "XI"));

        Map<CheckId, CheckCoverage> checks = new EnumMap<>(CheckId.class);
        checks.put(
                CheckId.IDENTITY,
                tiers(
                        Stream.concat(directories.stream(), Stream.of(sources.leiIndex())),
                        hasDirectory ? null : "Only companies that have an LEI."));
        checks.put(CheckId.PARTIES, parties);
        checks.put(CheckId.SANCTIONS, tiers(sources.screenersOf(Hit.Risk.SANCTIONED).stream(), withoutOfficers));
        checks.put(CheckId.PEP, tiers(sources.screenersOf(Hit.Risk.POLITICAL).stream(), withoutOfficers));
        checks.put(
                CheckId.VAT,
                vies == null
                        ? new CheckCoverage(Level.NONE, List.of(), "VIES does not cover this country.", List.of())
                        : tiers(Stream.of(vies), country.code().equals("GB") ? "Only Northern Irish numbers." : null));
        checks.put(CheckId.LEI, tiers(Stream.of(sources.leiIndex()), null));
        checks.put(
                CheckId.MEDIA,
                tiers(
                        sources.media().stream(),
                        onlyLastMediaTier ? "Only titles of the last three months." : withoutOfficers));
        checks.put(CheckId.PROFILE, tiers(Stream.of(sources.profiles()), null));
        return checks;
    }

    private CheckCoverage tiers(Stream<? extends Source> tiers, @Nullable String limit) {
        List<String> ids = tiers.map(Source::id).toList();
        List<String> usable = ids.stream().filter(id -> whyNot(id).isEmpty()).toList();
        List<String> missing = ids.stream()
                .flatMap(id -> whyNot(id).map(why -> id + ": " + why).stream())
                .toList();
        return usable.isEmpty()
                ? new CheckCoverage(Level.NONE, usable, "No source can be asked.", missing)
                : new CheckCoverage(limit == null ? Level.FULL : Level.PARTIAL, usable, limit, missing);
    }

    private Optional<String> whyNot(String source) {
        return circuits.named(source).orElseThrow().settings().notConfigured();
    }
}

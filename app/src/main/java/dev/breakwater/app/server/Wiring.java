package dev.breakwater.app.server;

import dev.breakwater.api.identifier.VatNumber;
import dev.breakwater.api.source.BreakerStore;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.EditionLog;
import dev.breakwater.api.source.LeiIndex;
import dev.breakwater.api.source.ProfileSource;
import dev.breakwater.api.source.Sources;
import dev.breakwater.api.source.VatRegister;
import dev.breakwater.app.access.Tokens;
import dev.breakwater.app.cluster.OtherNodes;
import dev.breakwater.app.cluster.SharedStateStore;
import dev.breakwater.app.db.Claims;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.settings.ClusterSettings;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.clients.brightdata.BrightDataSearch;
import dev.breakwater.clients.gdelt.GdeltSource;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.Guarded;
import dev.breakwater.clients.guard.Peers;
import dev.breakwater.clients.lists.LocalLists;
import dev.breakwater.clients.opensanctions.OpenSanctionsSource;
import dev.breakwater.clients.tavily.TavilySource;
import dev.breakwater.clients.vies.ViesSource;
import io.smallrye.faulttolerance.api.CircuitBreakerMaintenance;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Instance;
import jakarta.enterprise.inject.Produces;
import jakarta.enterprise.inject.spi.Bean;
import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.microprofile.config.Config;

/** Joins the clients to the pipeline, which know nothing of each other. */
@ApplicationScoped
class Wiring {

    @Produces
    @Singleton
    Settings settings(Config config) {
        return Settings.read(config);
    }

    /** So that a key which cannot be read stops the start. */
    void checkKeys(@Observes @Initialized(ApplicationScoped.class) Object beforeListening, Tokens tokens) {}

    @Produces
    @Singleton
    Tokens tokens(Settings settings) {
        return new Tokens(settings.signIn());
    }

    @Produces
    @Singleton
    Clock clock() {
        return Clock.tickMillis(ZoneOffset.UTC);
    }

    @Produces
    @Singleton
    Database database(Settings settings) {
        ClusterSettings.DatabaseAccess postgres = settings.cluster().database();
        return postgres == null
                ? Database.open(settings.data(), settings.policy().sandbox())
                : Database.join(postgres, settings.data(), settings.policy().sandbox());
    }

    void close(@Disposes Database database) {
        database.close();
    }

    @Produces
    @Singleton
    Peers peers(Settings settings, Database database, Claims claims, Clock clock) {
        return settings.cluster().database() == null
                ? Peers.NONE
                : new OtherNodes(new SharedStateStore(database), claims, clock);
    }

    @Produces
    @Singleton
    CircuitRegistry circuits(
            Settings settings,
            BeanManager beans,
            CircuitBreakerMaintenance breakers,
            BreakerStore store,
            Peers peers,
            Clock clock) {
        return new CircuitRegistry(
                settings.services(), client -> created(beans, client), breakers, store, peers, clock);
    }

    /** CDI would create each client at its first call, and Jersey fails when two are built at once. */
    private static Guarded<?> created(BeanManager beans, Class<? extends Guarded<?>> client) {
        return client.cast(instanceOf(beans, beans.resolve(beans.getBeans(client))));
    }

    private static <T> T instanceOf(BeanManager beans, Bean<T> bean) {
        return beans.getContext(bean.getScope()).get(bean, beans.createCreationalContext(bean));
    }

    /** The registry has opened the database by now, so the folder is ours. */
    @Produces
    @Singleton
    LocalLists lists(Settings settings, CircuitRegistry circuits, EditionLog editions, Clock clock) {
        return new LocalLists(
                settings.lists(),
                settings.data().resolve(settings.policy().sandbox() ? "sandbox-lists" : "lists"),
                circuits,
                editions,
                clock);
    }

    void close(@Disposes LocalLists lists) {
        lists.close();
    }

    /** The order of each list is the order of fallback. */
    @Produces
    @Singleton
    Sources sources(
            Instance<Directory> directories,
            LeiIndex gleif,
            CircuitRegistry circuits,
            OpenSanctionsSource openSanctions,
            LocalLists lists,
            TavilySource tavily,
            BrightDataSearch brightData,
            GdeltSource gdelt,
            ProfileSource profiles) {
        List<Directory> registersFirst = directories.stream()
                .sorted(Comparator.comparing(directory -> !Directory.isRegister(directory.id())))
                .toList();
        Map<String, VatRegister> vies = VatNumber.viesStates().stream()
                .collect(Collectors.toMap(state -> state, state -> new ViesSource(circuits, state)));
        return new Sources(
                registersFirst,
                gleif,
                vies,
                List.of(openSanctions),
                lists,
                List.of(tavily, brightData, gdelt),
                profiles);
    }
}

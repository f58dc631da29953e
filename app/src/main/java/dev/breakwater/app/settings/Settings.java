package dev.breakwater.app.settings;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.breakwater.api.report.CheckId;
import dev.breakwater.app.support.CannotRun;
import dev.breakwater.clients.Services;
import dev.breakwater.clients.guard.Rate;
import dev.breakwater.clients.guard.Service;
import dev.breakwater.clients.guard.ServiceSettings;
import dev.breakwater.clients.lists.LocalLists;
import dev.breakwater.clients.lists.OfficialList;
import dev.breakwater.clients.webhook.WebhookSignature;
import dev.breakwater.pipeline.ask.Policy;
import dev.breakwater.pipeline.heal.HealingPolicy;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.Config;
import org.jspecify.annotations.Nullable;

/** Every setting. {@code docs/settings.md} describes each. */
public record Settings(
        String host,
        int port,
        Path data,
        ClusterSettings cluster,
        SignIn signIn,
        NetworkSettings network,
        @Nullable URI sandbox,
        Policy policy,
        int mostRunning,
        HealingPolicy healing,
        LocalLists.Setup lists,
        List<ServiceSettings> services) {
    private static final int NO_CAP = 1_000_000;
    private static final String SANDBOX_KEY = "sandbox";

    /** Throws {@link CannotRun}, naming the key, if a setting is unknown or bad. */
    public static Settings read(Config config) {
        var read = new SettingsReader(config);
        Optional<URI> sandbox = read.baseUrl("breakwater.sandbox.url");
        List<ServiceSettings> services = Stream.concat(
                        Services.ALL.stream().map(service -> service(read, service, sandbox)), webhook(read).stream())
                .toList();
        String host = requireNonNullElse(read.text("server.host"), "127.0.0.1");
        Path data = read.<Path>value("breakwater.data", "a folder", Path::of)
                .orElseGet(() -> Path.of(System.getProperty("user.home"), ".breakwater"));
        var settings = new Settings(
                host,
                read.number("server.port", 8080, 0, 65_535),
                data,
                ClusterSettings.read(read),
                SignIn.read(read, host, data),
                NetworkSettings.read(read),
                sandbox.orElse(null),
                policy(read, sandbox.isPresent()),
                read.number("breakwater.max-running", 2000, 1, 1_000_000),
                new HealingPolicy(
                        read.duration("breakwater.healing.retry-after", HealingPolicy.DEFAULT.retryAfter()),
                        read.duration("breakwater.healing.give-up-after", HealingPolicy.DEFAULT.giveUpAfter())),
                lists(read, services.get(Services.ALL.indexOf(Services.LISTS)), sandbox.isPresent()),
                services);
        read.refuseUnknownKeys();
        return settings;
    }

    public URI url(int boundPort) {
        return URI.create("http://%s:%d"
                .formatted(host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host, boundPort));
    }

    public boolean hasWebhook() {
        return services.stream().anyMatch(service -> service.service().equals(Services.WEBHOOK));
    }

    /**
     * Chooses each sanctions list's address. A {@code file:} address set for the list always wins. The sandbox, or a
     * mirror set as the source's {@code url}, serves each list under its id.
     */
    private static LocalLists.Setup lists(SettingsReader read, ServiceSettings source, boolean sandbox) {
        List<String> all = source.service().regions();
        List<String> enabled = read.<List<String>>value(
                        "breakwater.lists.enabled",
                        "none, or some of " + String.join(",", all),
                        text -> text.equals("none")
                                ? List.of()
                                : Optional.of(List.of(text.split(" *, *")))
                                        .filter(all::containsAll)
                                        .orElse(null))
                .orElse(all);
        SequencedMap<OfficialList, URI> urls = new LinkedHashMap<>();
        for (OfficialList list : OfficialList.values()) {
            Optional<URI> own = read.secret(
                    "breakwater.lists." + list.id() + ".url",
                    "an http, https or absolute file: address",
                    text -> Optional.of(URI.create(text))
                            .filter(url -> SettingsReader.isWebAddress(url)
                                    || (text.startsWith("file:") && Path.of(url).isAbsolute()))
                            .orElse(null));
            if (source.enabled() && enabled.contains(list.id())) {
                urls.put(
                        list,
                        own.filter(url -> !sandbox || url.getScheme().equals("file"))
                                .orElseGet(() -> source.url().isAbsolute()
                                        ? URI.create(source.url() + "/" + list.id())
                                        : list.url()));
            }
        }
        return new LocalLists.Setup(urls, read.duration("breakwater.lists.refresh", Duration.ofHours(4)));
    }

    private static Optional<ServiceSettings> webhook(SettingsReader read) {
        Service service = Services.WEBHOOK;
        Optional<URI> url = read.secret(
                "breakwater.webhook.url",
                "an http or https address",
                text -> Optional.of(URI.create(text))
                        .filter(address -> SettingsReader.isWebAddress(address) && address.getUserInfo() == null)
                        .orElse(null));
        Optional<String> secret = read.secret(
                "breakwater.webhook.secret",
                "whsec_ and then 24 to 64 bytes in Base64",
                text -> WebhookSignature.isSecret(text) ? text : null);
        Duration delay = read.duration("breakwater.webhook.breaker.delay", service.delay());
        if (url.isPresent() && secret.isEmpty()) {
            throw new CannotRun("The setting breakwater.webhook.url needs breakwater.webhook.secret as well.");
        }
        return url.map(address -> new ServiceSettings(
                service,
                true,
                address,
                secret.orElseThrow(),
                service.timeout(),
                service.failures(),
                delay,
                null,
                service.concurrency(),
                Map.of()));
    }

    private static Policy policy(SettingsReader read, boolean sandbox) {
        String names = Arrays.stream(CheckId.values()).map(CheckId::toString).collect(joining(","));
        return new Policy(
                read.<Set<CheckId>>value(
                                "breakwater.checks.required",
                                "some of " + names,
                                list -> Arrays.stream(list.split(","))
                                        .map(name ->
                                                CheckId.valueOf(name.strip().toUpperCase(Locale.ROOT)))
                                        .collect(Collectors.toSet()))
                        .orElse(Policy.DEFAULT.required()),
                read.duration("breakwater.time-limit", Policy.DEFAULT.timeLimit()),
                read.flag("breakwater.overdue.enabled", true),
                Set.of(),
                false,
                read.number("breakwater.media.searches", Policy.DEFAULT.mostMediaSearches(), 1, 1000),
                sandbox);
    }

    /** The sandbox overrides every address and key, so that nothing real is contacted and no real key is sent. */
    private static ServiceSettings service(SettingsReader read, Service service, Optional<URI> sandbox) {
        URI url = read.baseUrl(service.setting("url")).orElse(service.url());
        String key = read.secretToken(service.setting("key")).orElse(null);
        Map<String, String> options = new HashMap<>();
        service.options()
                .forEach((name, otherwise) ->
                        options.put(name, read.token(service.setting(name)).orElse(otherwise)));
        return new ServiceSettings(
                service,
                read.flag(service.setting("enabled"), true),
                sandbox.map(base -> URI.create(base + "/" + service.id())).orElse(url),
                sandbox.isPresent() ? SANDBOX_KEY : key,
                read.duration(service.setting("timeout"), service.timeout()),
                read.number(service.setting("breaker.failures"), service.failures(), 1, 10_000),
                read.duration(service.setting("breaker.delay"), service.delay()),
                read.<Rate>value(
                                service.setting("rate"),
                                "calls in a period, such as 7/s, 60/min or 600/PT5M",
                                Rate::parse)
                        .orElse(sandbox.isPresent() ? null : service.rate()),
                read.number(
                        service.setting("concurrency"),
                        sandbox.isPresent() ? NO_CAP : service.concurrency(),
                        1,
                        NO_CAP),
                options);
    }
}

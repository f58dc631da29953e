package dev.breakwater.clients.guard;

import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How one service is set up on this server. */
public record ServiceSettings(
        Service service,
        boolean enabled,
        URI url,
        @Nullable String key,
        Duration timeout,
        int failures,
        Duration delay,
        @Nullable Rate rate,
        int concurrency,
        Map<String, String> options) {

    /** Why the service cannot be called, naming the setting that would change that. */
    public Optional<String> notConfigured() {
        if (!enabled) {
            return Optional.of("it is switched off by " + service.setting("enabled"));
        }
        if (key != null) {
            return Optional.empty();
        }
        boolean needsKey = switch (service.needs()) {
            case NO_KEY -> false;
            case A_KEY -> true;
            case A_KEY_UNLESS_SELF_HOSTED -> service.url().getHost().equalsIgnoreCase(url.getHost());
        };
        return needsKey ? Optional.of("no key is set in " + service.setting("key")) : Optional.empty();
    }

    /** These settings under the names by which MicroProfile overrides the annotations. */
    public Map<String, String> asOverrides() {
        String call = service.client().getName() + "/call/";
        return Map.of(
                service.restInterface().getName() + "/mp-rest/uri", url.toString(),
                call + "Timeout/value", String.valueOf(timeout.toMillis()),
                call + "Timeout/unit", "MILLIS",
                call + "CircuitBreaker/requestVolumeThreshold", String.valueOf(failures),
                call + "CircuitBreaker/delay", String.valueOf(delay.toMillis()),
                call + "CircuitBreaker/delayUnit", "MILLIS");
    }

    /** Leaves out the key. */
    @Override
    public String toString() {
        return service.id() + " at " + url;
    }
}

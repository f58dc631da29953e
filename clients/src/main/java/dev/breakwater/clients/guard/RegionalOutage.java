package dev.breakwater.clients.guard;

import dev.breakwater.api.source.Outcome;

/** One region behind a service is down, such as one member state behind VIES. Only that region's breaker counts it. */
public final class RegionalOutage extends Outage {
    public RegionalOutage(String cause) {
        super(Outcome.UNAVAILABLE, cause);
    }
}

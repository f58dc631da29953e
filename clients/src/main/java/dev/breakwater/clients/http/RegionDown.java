package dev.breakwater.clients.http;

import dev.breakwater.api.source.Outcome;

/** One region behind a service is down, such as one member state behind VIES. Only that region's breaker counts it. */
public final class RegionDown extends ServiceDown {
    public RegionDown(String cause) {
        super(Outcome.UNAVAILABLE, cause);
    }
}

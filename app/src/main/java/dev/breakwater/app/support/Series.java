package dev.breakwater.app.support;

import org.eclipse.microprofile.metrics.Metadata;

/** Names Breakwater's own metrics. */
public final class Series {
    private Series() {}

    public static Metadata named(String name, String description) {
        return Metadata.builder()
                .withName("breakwater." + name)
                .withDescription(description)
                .build();
    }
}

package dev.breakwater.app.ops;

import jakarta.enterprise.context.ApplicationScoped;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;

/** Up whatever the sources do: with all of them down, the server still answers, with a report of its gaps. */
@Liveness
@ApplicationScoped
public class ServerHealth implements HealthCheck {
    /** Also tells the command line that the program on the port is this one. */
    public static final String NAME = "breakwater";

    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.up(NAME);
    }
}

package dev.breakwater.app.ops;

import dev.breakwater.app.store.Database;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** Ready while reports can be stored. No source has a say in it. */
@Readiness
@ApplicationScoped
class StoreHealth implements HealthCheck {
    private final Database database;

    @Inject
    StoreHealth(Database database) {
        this.database = database;
    }

    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.named("store").status(database.isWritable()).build();
    }
}

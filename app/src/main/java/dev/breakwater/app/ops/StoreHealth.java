package dev.breakwater.app.ops;

import dev.breakwater.app.cases.Admission;
import dev.breakwater.app.db.Database;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** Ready while reports can be stored and the server is not stopping. No source has a say in it. */
@Readiness
@ApplicationScoped
class StoreHealth implements HealthCheck {
    private final Database database;
    private final Admission admission;

    @Inject
    StoreHealth(Database database, Admission admission) {
        this.admission = admission;
        this.database = database;
    }

    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.named("store")
                .status(!admission.isStopping() && database.isWritable())
                .build();
    }
}

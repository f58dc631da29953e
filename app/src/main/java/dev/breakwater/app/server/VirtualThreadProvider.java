package dev.breakwater.app.server;

import io.smallrye.faulttolerance.AsyncExecutorProvider;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Alternative;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Runs SmallRye's timeouts and delays on virtual threads. Its default pool grows to 100 platform threads during an
 * outage, and never shrinks.
 */
@Alternative
@Priority(1)
@ApplicationScoped
class VirtualThreadProvider implements AsyncExecutorProvider {
    @Override
    public ExecutorService get() {
        return Executors.newVirtualThreadPerTaskExecutor();
    }
}

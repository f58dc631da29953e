package dev.breakwater.app;

import io.smallrye.faulttolerance.AsyncExecutorProvider;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Alternative;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** SmallRye fires timeouts on a pool that grows to 100 platform threads during an outage, and keeps them for good. */
@Alternative
@Priority(1)
@ApplicationScoped
class VirtualTimeouts implements AsyncExecutorProvider {

    @Override
    public ExecutorService get() {
        return Executors.newVirtualThreadPerTaskExecutor();
    }
}

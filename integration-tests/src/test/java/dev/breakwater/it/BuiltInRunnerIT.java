package dev.breakwater.it;

import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/** The runner of a server that runs alone. */
class BuiltInRunnerIT extends RunnerContract {
    @BeforeAll
    static void start() throws IOException {
        server = RunningServer.on(SANDBOX, settings().toArray(String[]::new));
    }

    @AfterAll
    static void stop() {
        server.close();
    }
}

package dev.breakwater.app.jobs;

import java.util.List;
import java.util.function.BiConsumer;

/** Where jobs run: on this server's threads, or through Temporal on any node of a cluster. */
public interface JobEngine {

    /** How a job's run ended. */
    enum Ending {
        DONE,
        /** Its handler threw. */
        FAILED,
        /** The engine went away, so nothing is known of it. */
        LOST
    }

    /** How many nodes run the jobs that this one picks; 0 while it must pick none. */
    int nodes();

    /** Returns without waiting for them, and tells {@code ended} of each. */
    void start(List<Job> jobs, BiConsumer<Job, Ending> ended);
}

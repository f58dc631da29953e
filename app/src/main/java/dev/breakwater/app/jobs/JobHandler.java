package dev.breakwater.app.jobs;

import java.util.List;

/** Decides when the jobs of one kind may start, and does them. */
public interface JobHandler {
    Job.Kind kind();

    /** The jobs to start now. In a cluster one node picks for all. */
    List<Job> pick(UnderWay underWay);

    /** Runs on any node, and can run twice. It must remove the job or put it off, or it is picked again. */
    void run(Job job);

    /** Tells the node that picked a job that it has been done. */
    default void done(Job job) {}
}

package dev.breakwater.app.jobs;

import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * What was running just before a handler looks for more.
 *
 * @param jobs those of the handler's kind
 * @param takenKeys those of all jobs that run, or that rest after a failure
 * @param nodes how many nodes share the work
 */
public record UnderWay(List<Job> jobs, Set<String> takenKeys, int nodes) {

    public boolean isFree(Job job) {
        return !takenKeys.contains(job.key());
    }

    /** How many jobs to read in order to find {@code wanted} that are free. */
    public int toRead(int wanted) {
        return wanted + takenKeys.size();
    }

    /** As many free jobs as leave {@code places} running. {@code due} reads up to so many, in the order of their turns. */
    public List<Job> fill(int places, IntFunction<List<Job>> due) {
        int free = places - jobs.size();
        return free <= 0
                ? List.of()
                : due.apply(toRead(free)).stream()
                        .filter(this::isFree)
                        .limit(free)
                        .toList();
    }
}

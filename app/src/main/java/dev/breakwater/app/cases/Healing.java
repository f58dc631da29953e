package dev.breakwater.app.cases;

import dev.breakwater.pipeline.Wait;
import java.util.List;

/** Whether a case will change by itself. */
public enum Healing {
    /** It waits for nothing. */
    NONE,
    /** It waits for a source to recover, to close a gap or to upgrade an answer. */
    WAITING,
    /** It waits only for sources whose key is missing or refused. */
    NEEDS_KEY,
    /** It waited too long. A rerun starts again. */
    GAVE_UP;

    static Healing of(List<Wait> waits) {
        if (waits.isEmpty()) {
            return NONE;
        }
        return waits.stream().allMatch(Wait::needsKey) ? NEEDS_KEY : WAITING;
    }
}

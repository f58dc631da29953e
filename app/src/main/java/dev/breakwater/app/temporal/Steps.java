package dev.breakwater.app.temporal;

import dev.breakwater.app.healing.Healer;
import io.temporal.activity.ActivityInterface;
import java.util.List;
import java.util.Optional;

/**
 * The activities. They take and return ids and counts, never a name. Each may run twice, and fails only if the store
 * does, its node stops, or it has a bug: whatever a source does is a result.
 */
@ActivityInterface
public interface Steps {
    void investigateCase(String id);

    void investigateRow(String id);

    /** The batch's cases that have no report yet, topped up to {@code most} from its waiting rows. */
    List<String> nextRows(String batch, int most);

    /** Heals the source's cases for one shift. Empty once none waits. */
    Optional<Healer.Pace> heal(String source, Healer.Pace pace);

    /** Delivers messages for one shift, and returns whether any is left. */
    boolean deliverWebhooks();
}

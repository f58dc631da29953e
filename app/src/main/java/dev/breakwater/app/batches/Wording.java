package dev.breakwater.app.batches;

import dev.breakwater.app.sheet.BatchFile;
import java.time.Instant;

/** The words of the case pages, so that the results say the same. */
public interface Wording {
    /** A state, a recommendation, a decision or a check. */
    String of(Enum<?> code);

    /** A report's sentences, without the API's codes. */
    String of(String sentences);

    String of(BatchFile.RowError error);

    String of(Instant time);
}

package dev.breakwater.app.console;

import dev.breakwater.api.report.CaseState;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.app.batches.Batches;
import dev.breakwater.app.batches.Wording;
import dev.breakwater.app.sheet.BatchFile;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Instant;

/** Lends the pages' words to a batch's results. */
@ApplicationScoped
class ResultWords implements Wording {
    @Override
    public String of(Enum<?> code) {
        return switch (code) {
            case Recommendation recommendation -> Label.of(recommendation).text();
            case CaseState decision -> Label.of(decision).text();
            case CheckId check -> Format.check(check);
            default -> code == Batches.State.ERROR ? Label.NOT_READ.text() : Format.word(code);
        };
    }

    @Override
    public String of(String sentences) {
        return PlainWords.of(sentences);
    }

    @Override
    public String of(BatchFile.RowError error) {
        return Format.fields(error.message());
    }

    @Override
    public String of(Instant time) {
        return Format.time(time);
    }
}

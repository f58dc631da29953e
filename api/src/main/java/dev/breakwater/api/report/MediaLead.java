package dev.breakwater.api.report;

import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.identifier.PartyId;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A page that names a party beside an adverse term. */
public record MediaLead(
        String id,
        CheckId check,
        Finding.Kind kind,
        PartyId party,
        String subject,
        List<String> names,
        String summary,
        String source,
        Instant at,
        @Nullable String evidence,
        Articles.Article article,
        @Nullable Verdict verdict)
        implements PartyFinding {

    @Override
    public MediaLead with(String newId, @Nullable Verdict decided) {
        return new MediaLead(
                newId, check, kind, party, subject, names, summary, source, at, evidence, article, decided);
    }

    /** The same page, as a lead on a party of another case. */
    public MediaLead on(PartyId other) {
        return new MediaLead(id, check, kind, other, subject, names, summary, source, at, evidence, article, null);
    }
}

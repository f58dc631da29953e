package dev.breakwater.api.source;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.RegistrationNumber;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** What earlier investigations learned about a company: the last tier, when no source answers. */
public interface StoredAnswers {
    /** The tier's name in a report. */
    String ID = "stored";

    /** An answer that {@code source} gave {@code at} some time, in another investigation or an earlier version. */
    record Stored<T>(T value, String source, Instant at, String investigation) {}

    Optional<Stored<Company>> company(RegistrationNumber number, Instant notBefore);

    Optional<Stored<List<Party>>> parties(RegistrationNumber number, Instant notBefore);
}

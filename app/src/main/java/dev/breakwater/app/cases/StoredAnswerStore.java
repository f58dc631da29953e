package dev.breakwater.app.cases;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.StoredAnswers;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.support.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the last answer about a company in the reports themselves, so erasing a case erases its answers too. */
@ApplicationScoped
class StoredAnswerStore implements StoredAnswers {
    private final Database database;

    /** How a version is found again. A version that rests on a stored answer itself has no key. */
    record Key(
            @Nullable String company,
            @Nullable Long identityAt,
            @Nullable Long partiesAt) {
        static Key of(Report report) {
            Long identityAt = answeredAt(report, CheckId.IDENTITY)
                    .map(Instant::toEpochMilli)
                    .orElse(null);
            String company = report.company()
                    .number()
                    .filter(number -> identityAt != null && number.isUnique())
                    .map(StoredAnswerStore::key)
                    .orElse(null);
            return new Key(
                    company,
                    identityAt,
                    answeredAt(report, CheckId.PARTIES)
                            .map(Instant::toEpochMilli)
                            .orElse(null));
        }
    }

    @Inject
    StoredAnswerStore(Database database) {
        this.database = database;
    }

    @Override
    public Optional<Stored<Company>> company(RegistrationNumber number, Instant notBefore) {
        return newest(number, notBefore, CheckId.IDENTITY, Report::company);
    }

    @Override
    public Optional<Stored<List<Party>>> parties(RegistrationNumber number, Instant notBefore) {
        return newest(
                number,
                notBefore,
                CheckId.PARTIES,
                report -> report.parties().stream()
                        .filter(party -> !party.declared())
                        .toList());
    }

    private <T> Optional<Stored<T>> newest(
            RegistrationNumber number, Instant notBefore, CheckId check, Function<Report, T> part) {
        return database.read(handle -> handle.createQuery("""
                                select body from report_version
                                where company_key = :company and identity_at >= :since and (parties_at >= :since or not :needsParties)
                                order by identity_at desc limit 1""")
                        .bind("company", key(number))
                        .bind("since", notBefore.toEpochMilli())
                        .bind("needsParties", check == CheckId.PARTIES)
                        .mapTo(byte[].class)
                        .findOne())
                .map(json -> Json.read(json, Report.class))
                .map(report -> new Stored<>(
                        part.apply(report),
                        requireNonNull(
                                requireNonNull(report.checks().get(check)).source()),
                        answeredAt(report, check).orElseThrow(),
                        report.id()));
    }

    private static String key(RegistrationNumber number) {
        return number.country() + " " + Words.key(number.toString());
    }

    private static Optional<Instant> answeredAt(Report report, CheckId id) {
        Check check = requireNonNull(report.checks().get(id));
        return check.attempts().stream()
                .filter(attempt -> attempt.source().equals(check.source()) && attempt.outcome() == Outcome.ANSWERED)
                .map(Check.AttemptSummary::at)
                .findFirst();
    }
}

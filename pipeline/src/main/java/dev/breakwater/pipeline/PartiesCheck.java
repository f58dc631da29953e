package dev.breakwater.pipeline;

import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.StoredAnswers;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The company's current officers and owners: from its register, then from North Data. Names from a list that broke
 * off are kept, so that they are screened, but only a whole list closes the check.
 *
 * @param otherNames names of the company that came with its parties
 */
record PartiesCheck(List<Party> parties, List<String> otherNames, Assessment assessment) {
    private static final int MOST_PARTS = 40;

    /** One directory's list, as far as it could be read. */
    private record Reading(List<Attempt<?>> attempts, List<Roster> parts, boolean whole) {
        boolean namesOfficers() {
            return parts.stream().anyMatch(part -> !part.officers().isEmpty());
        }

        int withheld() {
            return parts.stream().mapToInt(Roster::withheld).sum();
        }
    }

    static PartiesCheck run(Identity identity, Questions ask) {
        var check = new Assessment(CheckId.PARTIES);
        CompanyQuery query = identity.query();
        if (query == null) {
            check.gap(
                    "The officers are unknown, because no register or directory entry was found.",
                    "Identify the company by its registration number.");
            return new PartiesCheck(List.of(), List.of(), check);
        }
        boolean dissolved = identity.company().status() == CompanyStatus.DISSOLVED;
        List<Reading> readings = new ArrayList<>();
        boolean enough = false;
        for (Iterator<Directory> tiers = identity.directories().iterator(); tiers.hasNext() && !enough; ) {
            Reading reading = read(tiers.next(), query, ask);
            readings.add(reading);
            enough = reading.whole
                    && (reading.namesOfficers() || dissolved)
                    && reading.parts.stream().allMatch(part -> part.masked().isEmpty());
        }
        // Once a list has begun and broken off, nothing shows that another source has the missing names.
        boolean closed = enough && readings.stream().noneMatch(reading -> reading.namesOfficers() && !reading.whole);
        List<Attempt<?>> attempts =
                readings.stream().flatMap(reading -> reading.attempts.stream()).toList();
        List<Roster> parts =
                readings.stream().flatMap(reading -> reading.parts.stream()).toList();
        List<Party> parties = Parties.merged(parts.stream()
                .flatMap(part -> Stream.concat(part.officers().stream(), part.owners().stream()))
                .toList());
        attempts.forEach(check::tried);
        parts.forEach(part -> part.notes().forEach(check::note));

        if (closed) {
            check.answeredBy(attempts.getLast());
        } else {
            check.unanswered(
                    parties.isEmpty()
                            ? "No source lists the company's officers."
                            : "The list of officers and owners is not whole.",
                    attempts);
            parties = withLastStored(parties, query, check, ask);
        }
        int masked = Parties.stillMasked(
                parts.stream().flatMap(part -> part.masked().stream()).toList(),
                readings.stream()
                        .skip(1)
                        .flatMap(reading -> reading.parts.stream())
                        .flatMap(part -> Stream.concat(part.officers().stream(), part.owners().stream()))
                        .toList());
        if (masked > 0) {
            check.gap(
                    "The register masks the names of %d people whom no other source names.".formatted(masked),
                    "Ask the company who they are, and declare them as parties.");
        }
        // No other source can supply a name that the register keeps secret.
        int withheld = readings.stream().mapToInt(Reading::withheld).max().orElse(0);
        if (withheld > 0) {
            check.gap(
                    "The source withholds the names of %d of the parties.".formatted(withheld),
                    "Ask the company who they are, and declare them as parties.");
        } else if (closed && parties.isEmpty()) {
            check.notApplicable("The company is dissolved, and nobody serves.");
        }
        return new PartiesCheck(
                parties,
                parts.stream().flatMap(part -> part.otherNames().stream()).toList(),
                check);
    }

    private static List<Party> withLastStored(List<Party> known, CompanyQuery query, Assessment check, Questions ask) {
        Optional<StoredAnswers.Stored<List<Party>>> stored =
                Optional.ofNullable(query.number()).flatMap(ask::storedParties);
        stored.ifPresent(
                answer -> check.usedStored(answer, "Names are taken", ask.pass().now()));
        return stored.map(answer -> Parties.with(known, answer.value())).orElse(known);
    }

    private static Reading read(Directory directory, CompanyQuery query, Questions ask) {
        Attempt<CompanyRecord> record = FallbackChain.only(ask.pass(), directory, () -> ask.record(directory, query));
        List<Attempt<?>> attempts = new ArrayList<>(List.of(record));
        List<Roster> parts = new ArrayList<>(
                record.value().map(CompanyRecord::roster).stream().toList());
        List<String> unread = parts.isEmpty() ? List.of() : parts.getFirst().moreParts();
        while (!unread.isEmpty() && parts.size() < MOST_PARTS) {
            List<Attempt<Roster>> pages = ask.pass().each(unread, part -> ask.rosterPart(directory, query, part));
            List<Roster> read =
                    pages.stream().flatMap(page -> page.value().stream()).toList();
            attempts.addAll(pages);
            parts.addAll(read);
            unread = read.stream().flatMap(page -> page.moreParts().stream()).toList();
        }
        return new Reading(attempts, parts, unread.isEmpty() && parts.size() == attempts.size());
    }
}

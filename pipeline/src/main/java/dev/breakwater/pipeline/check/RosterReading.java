package dev.breakwater.pipeline.check;

import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.MaskedName;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import dev.breakwater.pipeline.ask.Inquiry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** One directory's list of a company's officers and owners, as far as it could be read. */
record RosterReading(
        Directory directory,
        Attempt<CompanyRecord> entry,
        List<Attempt<?>> attempts,
        List<Roster> parts,
        boolean isWhole) {
    private static final int MOST_PARTS = 40;

    static RosterReading of(Directory directory, CompanyQuery query, Inquiry ask) {
        Attempt<CompanyRecord> record = ask.<CompanyRecord>chain()
                .then(directory, () -> ask.record(directory, query))
                .attempts()
                .getFirst();
        List<Attempt<?>> attempts = new ArrayList<>(List.of(record));
        List<Roster> parts = new ArrayList<>(
                record.value().map(CompanyRecord::roster).stream().toList());
        List<String> unread = parts.isEmpty() ? List.of() : parts.getFirst().moreParts();
        while (!unread.isEmpty() && parts.size() < MOST_PARTS) {
            List<Attempt<Roster>> pages = ask.run().each(unread, part -> ask.rosterPart(directory, query, part));
            List<Roster> read =
                    pages.stream().flatMap(page -> page.value().stream()).toList();
            attempts.addAll(pages);
            parts.addAll(read);
            unread = read.stream().flatMap(page -> page.moreParts().stream()).toList();
        }
        return new RosterReading(
                directory, record, attempts, parts, unread.isEmpty() && parts.size() == attempts.size());
    }

    /** When the reading began. */
    Instant at() {
        return attempts.getFirst().at();
    }

    Stream<String> namesOfTheCompany() {
        return Stream.concat(
                        entry.value().stream().map(record -> record.company().names()),
                        parts.stream().map(Roster::otherNames))
                .flatMap(List::stream);
    }

    Stream<Party> officers() {
        return tied(Party.Relation.OFFICER, Roster::officers);
    }

    Stream<Party> owners() {
        return tied(Party.Relation.OWNER, Roster::owners);
    }

    Stream<Party> everyone() {
        return Stream.concat(officers(), owners());
    }

    boolean namesOfficers() {
        return parts.stream().anyMatch(part -> !part.officers().isEmpty());
    }

    List<MaskedName> masked() {
        return parts.stream().flatMap(part -> part.masked().stream()).toList();
    }

    int withheld() {
        return parts.stream().mapToInt(Roster::withheld).sum();
    }

    /** Whether it names every officer, so that no lower tier need be asked. */
    boolean settlesOfficers() {
        return isWhole && namesOfficers() && masked().isEmpty();
    }

    /** A dissolved company's parties are not read, so such a reading says nothing about them. */
    boolean saysDissolved() {
        return entry.value()
                .filter(record -> record.company().status() == CompanyStatus.DISSOLVED)
                .isPresent();
    }

    /**
     * Whether someone whom this list does not name has lost the tie. An owner is ended only by the source that named
     * it, because no register publishes every owner. An officer is also ended by a higher tier.
     */
    boolean supersedes(Party.Tie tie, boolean outranksItsSource) {
        if (!isWhole || saysDissolved() || withheld() > 0 || at().isBefore(tie.at())) {
            return false;
        } else if (tie.source().equals(directory.id())) {
            return tie.relation() == Party.Relation.OWNER || namesOfficers() || !masked().isEmpty();
        }
        return outranksItsSource && tie.relation() == Party.Relation.OFFICER && settlesOfficers();
    }

    private Stream<Party> tied(Party.Relation relation, Function<Roster, List<Party>> rows) {
        List<Party.Tie> ties = List.of(new Party.Tie(relation, directory.id(), at()));
        return parts.stream().flatMap(part -> rows.apply(part).stream()).map(party -> party.withTies(ties));
    }
}

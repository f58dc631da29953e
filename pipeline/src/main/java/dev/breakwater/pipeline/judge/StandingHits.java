package dev.breakwater.pipeline.judge;

import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.fact.Edition;
import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.PartyId;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.ListHit;
import dev.breakwater.api.report.ListHit.Sighting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One check's hits in the next version: each party with each listed person or company, once. */
record StandingHits(CheckId check, List<Party> everyone, List<SearchDone.OfLists> searches) {

    /** One source's record, found under these names of a party. */
    private record Match(PartyId party, List<String> names, Sighting sighting, boolean wasProven) {
        boolean repeats(Match other) {
            return party.equals(other.party) && sighting.isRecordOf(other.sighting);
        }
    }

    List<ListHit> of(List<ListHit> raised, List<ListHit> earlier) {
        List<Match> found = matches(raised).toList();
        List<Match> standing = new ArrayList<>();
        // The earlier ones go first, so that a hit keeps its place and its leading record.
        matches(earlier)
                .filter(match -> found.stream().anyMatch(match::repeats) || !hasEnded(match))
                .forEach(match -> add(standing, match));
        found.forEach(match -> add(standing, match));
        return grouped(standing).stream().map(this::hit).toList();
    }

    private static Stream<Match> matches(List<ListHit> hits) {
        return hits.stream()
                .flatMap(hit -> hit.sightings().stream()
                        .map(sighting -> new Match(
                                hit.party(), hit.names(), sighting, hit.kind() == Finding.Kind.SANCTIONS_CONFIRMED)));
    }

    /** Of two sightings of one record the later counts, unless it is from an older edition. */
    private static void add(List<Match> standing, Match match) {
        for (int i = 0; i < standing.size(); i++) {
            Match known = standing.get(i);
            if (known.repeats(match)) {
                Edition then = known.sighting.hit().edition();
                Edition now = match.sighting.hit().edition();
                boolean isOlder = then != null && now != null && !then.equals(now) && then.isSameOrLaterThan(now);
                if (match.sighting.at().isAfter(known.sighting.at()) && !isOlder) {
                    standing.set(i, match);
                }
                return;
            }
        }
        standing.add(match);
    }

    private boolean hasEnded(Match match) {
        boolean hasLeft = !match.party.equals(PartyId.COMPANY)
                && !match.party.equals(PartyId.UNKNOWN)
                && entriesOf(match.party).isEmpty();
        return hasLeft || wasSearchedForAgain(match);
    }

    /** By its own source, under each of its names, and with each detail that it rests on. */
    private boolean wasSearchedForAgain(Match match) {
        List<Subject> since = searches.stream()
                .filter(search -> search.wasLaterThan(match.sighting))
                .map(SearchDone.OfLists::subject)
                .filter(subject -> match.names.stream().anyMatch(name -> hasName(subject, name)))
                .toList();
        List<String> details = requireNonNullElse(match.sighting.hit().restsOn(), List.of());
        return match.names.stream().allMatch(name -> since.stream().anyMatch(subject -> hasName(subject, name)))
                && details.stream()
                        .allMatch(detail -> since.stream()
                                .anyMatch(subject -> subject.details().contains(detail)));
    }

    private static boolean hasName(Subject subject, String name) {
        return subject.names().stream().map(Words::key).anyMatch(Words.key(name)::equals);
    }

    private static List<List<Match>> grouped(List<Match> matches) {
        List<List<Match>> groups = new ArrayList<>();
        for (Match match : matches) {
            groups.stream()
                    .filter(group -> group.stream()
                            .allMatch(member -> member.party.equals(match.party)
                                    && ListedRecords.mayBeOne(member.sighting, match.sighting)))
                    .findFirst()
                    .ifPresentOrElse(group -> group.add(match), () -> groups.add(new ArrayList<>(List.of(match))));
        }
        return groups;
    }

    private ListHit hit(List<Match> group) {
        PartyId party = group.getFirst().party;
        List<Party> entries = entriesOf(party);
        boolean proven = group.stream()
                .filter(match -> match.sighting.hit().risks().contains(Hit.Risk.SANCTIONED))
                .anyMatch(match -> entries.isEmpty()
                        ? match.wasProven
                        : entries.stream().anyMatch(entry -> hasIdentifierOf(match.sighting.hit(), entry)));
        return Findings.onLists(
                check,
                party,
                Words.distinct(group.stream().flatMap(match -> match.names.stream())),
                group.stream().map(Match::sighting).toList(),
                proven);
    }

    private List<Party> entriesOf(PartyId id) {
        return everyone.stream().filter(party -> id.equals(party.id())).toList();
    }

    /** A name or a birth date proves nothing. Register numbers repeat from country to country, and from court to court. */
    private static boolean hasIdentifierOf(Hit hit, Party party) {
        Optional<RegistrationNumber> number = party.number()
                .filter(own -> own.isNational()
                        && hit.countries().contains(own.country().code()));
        return hit.identifiers().stream()
                .anyMatch(identifier -> identifier.equalsIgnoreCase(party.lei())
                        || (number.isPresent()
                                && RegistrationNumber.tryParse(party.country(), identifier)
                                        .equals(number)));
    }
}

package dev.breakwater.app.rules;

import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.LeiRecords;
import dev.breakwater.api.fact.Parent;
import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.HeldLists;
import dev.breakwater.api.source.Result;
import dev.breakwater.pipeline.fake.FakeSource;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that the sources have told one case, kept in the plainest way and with none of the product's rules. */
final class Knowledge {
    /** A listed record or a page, by the name that it was found under. */
    record Lead(String name, String what) {
        boolean isSanction() {
            return what.equals(Hit.Risk.SANCTIONED.name());
        }
    }

    final Set<String> namesOfTheCompany = new HashSet<>();
    final Set<String> owners = new HashSet<>();
    final Map<String, Instant> screenedForAllRisks = new HashMap<>();
    final Map<String, Instant> screenedForSanctions = new HashMap<>();
    String legalName;
    boolean isDissolved;
    boolean knowsOfficers;
    boolean knowsParent;

    private final Set<String> registersOfficers = new HashSet<>();
    private final Set<String> fallbacksOfficers = new HashSet<>();
    private final Map<List<String>, List<Lead>> listedBySourceAndName = new HashMap<>();
    private final Set<Lead> pages = new HashSet<>();
    private String parent;
    private boolean registerFailed;

    Set<String> everyone() {
        return Stream.of(
                        namesOfTheCompany.stream(),
                        registersOfficers.stream(),
                        fallbacksOfficers.stream(),
                        owners.stream(),
                        Stream.ofNullable(parent))
                .flatMap(Function.identity())
                .collect(Collectors.toSet());
    }

    /** A page stays when its party has left. A listed record does not. */
    List<Lead> leads() {
        Set<String> everyone = everyone();
        return Stream.concat(
                        pages.stream(),
                        listedBySourceAndName.values().stream()
                                .flatMap(List::stream)
                                .filter(lead -> everyone.contains(lead.name)))
                .toList();
    }

    synchronized void learn(FakeSource.Told told) {
        boolean isRegister = Directory.isRegister(told.source());
        registerFailed = isRegister ? told.result() instanceof Result.Failed : registerFailed;
        switch (told.result()) {
            case Result.Answered<?>(CompanyRecord record) -> learnRecord(record, isRegister);
            case Result.Answered<?>(LeiRecords found) ->
                learnOfParent(!found.records().getFirst().parents().isEmpty());
            case Result.Answered<?>(Parent named) -> {
                knowsParent = true;
                parent = named.company() == null ? null : named.company().name();
            }
            case Result.Answered<?>(Articles found) ->
                found.articles().forEach(page -> pages.add(new Lead("", page.url())));
            case Result.Answered<?>(List<?> screenings) -> {
                for (int i = 0; i < screenings.size(); i++) {
                    learnScreening(told, (Subject) ((List<?>) told.asked()).get(i), (Screening)
                            ((Result.Answered<?>) screenings.get(i)).value());
                }
            }
            case Result.NotFound<?> noLei -> learnOfParent(false);
            default -> {}
        }
    }

    private void learnRecord(CompanyRecord record, boolean isRegister) {
        namesOfTheCompany.add(record.company().name());
        if (!isRegister) {
            owners.clear();
            record.roster().owners().forEach(owner -> owners.add(owner.name()));
        }
        if (isRegister || registerFailed) {
            legalName = record.company().name();
            isDissolved = record.company().status() == CompanyStatus.DISSOLVED;
            knowsOfficers = true;
            fallbacksOfficers.clear();
            Set<String> officers = isRegister ? registersOfficers : fallbacksOfficers;
            officers.clear();
            record.roster().officers().forEach(officer -> officers.add(officer.name()));
        }
    }

    private void learnOfParent(boolean hasOne) {
        knowsParent = !hasOne;
        parent = hasOne ? parent : null;
    }

    private void learnScreening(FakeSource.Told told, Subject subject, Screening screening) {
        for (String name : subject.names()) {
            listedBySourceAndName.put(
                    List.of(told.source(), name),
                    screening.hits().stream()
                            .filter(hit -> hit.name().equals(name))
                            .map(hit -> new Lead(name, hit.risks().getFirst().name()))
                            .toList());
            if (screening.isComplete()) {
                screenedForSanctions.put(name, told.at());
            }
            if (!told.source().equals(HeldLists.ID)) {
                screenedForAllRisks.put(name, told.at());
            }
        }
    }
}

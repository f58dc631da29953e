package dev.breakwater.pipeline;

import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.MediaSearch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Searches the web for each subject beside adverse terms: with Tavily, then with Bright Data. */
final class MediaCheck {
    private final Questions ask;
    private final Country country;
    private final AdverseTerms terms;
    private final int mostSearches;
    private final Map<Subject, CompletableFuture<List<Attempt<Articles>>>> started = new LinkedHashMap<>();
    private int overCap;

    MediaCheck(Questions ask, Country country, int mostSearches) {
        this.ask = ask;
        this.country = country;
        this.terms = AdverseTerms.of(country);
        this.mostSearches = mostSearches;
    }

    /** Returns at once. */
    synchronized void start(List<Subject> everyone) {
        List<Subject> subjects =
                everyone.stream().flatMap(MediaCheck::searchesFor).toList();
        List<Subject> within =
                subjects.stream().limit(mostSearches - started.size()).toList();
        overCap += subjects.size() - within.size();
        for (Subject subject : within) {
            started.computeIfAbsent(subject, unasked -> ask.media(subject.names(), terms.forQueries(), country));
        }
    }

    Assessment finish() {
        var check = new Assessment(CheckId.MEDIA);
        List<List<Attempt<Articles>>> failed = new ArrayList<>();

        for (var search : started.entrySet()) {
            List<Attempt<Articles>> attempts = search.getValue().join();
            Attempt<Articles> last = attempts.getLast();
            attempts.forEach(check::tried);
            last.value()
                    .ifPresentOrElse(
                            found -> flagLeads(check, search.getKey(), last, found), () -> failed.add(attempts));
            last.value().ifPresent(found -> check.answeredBy(last, attempts.size()));
        }
        if (!failed.isEmpty()) {
            check.unanswered(
                    "%d of %d names had no media search.".formatted(failed.size(), started.size()),
                    failed.stream().flatMap(List::stream).toList());
        }
        if (overCap > 0) {
            check.gap(
                    "%d names are over the limit of %d media searches.".formatted(overCap, mostSearches),
                    "Search for them by hand, or raise breakwater.media.searches.");
        }
        if (!terms.hasLocalLanguage()) {
            check.note("The adverse terms are in English only.");
        }
        return check;
    }

    /** A subject with more names than one query holds gets several. */
    private static Stream<Subject> searchesFor(Subject subject) {
        List<String> names = subject.kind() == Party.Kind.PERSON
                ? subject.names()
                : Words.distinct(subject.names().stream().map(CompanyName::withoutLegalForm));
        List<List<String>> groups = new ArrayList<>();
        for (String name : names) {
            if (groups.isEmpty()
                    || !MediaSearch.fitOneQuery(Stream.concat(groups.getLast().stream(), Stream.of(name))
                            .toList())) {
                groups.add(new ArrayList<>());
            }
            groups.getLast().add(name);
        }
        return groups.stream().map(group -> new Subject(subject.kind(), group, null, null, null, null));
    }

    private void flagLeads(Assessment check, Subject subject, Attempt<?> attempt, Articles found) {
        check.examined(attempt, subject.names());
        found.notes().forEach(check::note);
        var mentions = new Mentions(subject, terms);
        for (Articles.Article article : found.articles()) {
            mentions.adverseTermIn(article.title() + " " + article.snippet())
                    .ifPresent(term -> check.flag(
                            Finding.Kind.ADVERSE_MEDIA,
                            attempt,
                            "A page names %s beside \"%s\": %s".formatted(subject.name(), term, article.title()),
                            subject.names(),
                            null,
                            article));
        }
    }
}

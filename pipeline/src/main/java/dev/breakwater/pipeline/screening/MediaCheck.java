package dev.breakwater.pipeline.screening;

import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.MediaSearch;
import dev.breakwater.api.source.Question;
import dev.breakwater.pipeline.ask.FallbackChain;
import dev.breakwater.pipeline.ask.Inquiry;
import dev.breakwater.pipeline.check.Assessment;
import dev.breakwater.pipeline.judge.Findings;
import dev.breakwater.pipeline.judge.Shortfall;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Searches the web for each party beside adverse terms: with Tavily, then with Bright Data, then with GDELT. */
public final class MediaCheck {
    private final Inquiry ask;
    private final Country country;
    private final AdverseTerms terms;
    private final int mostSearches;
    private final Map<PartySubject, CompletableFuture<List<Attempt<Articles>>>> started = new LinkedHashMap<>();
    private final Set<PartySubject> overLimit = new LinkedHashSet<>();

    public MediaCheck(Inquiry ask, Country country, int mostSearches) {
        this.ask = ask;
        this.country = country;
        this.terms = AdverseTerms.of(country);
        this.mostSearches = mostSearches;
    }

    /** Returns at once. A search that was started before is left out. */
    public synchronized void start(List<PartySubject> subjects) {
        for (PartySubject search :
                subjects.stream().flatMap(MediaCheck::searchesFor).toList()) {
            if (started.size() < mostSearches) {
                started.computeIfAbsent(
                        search,
                        unasked -> ask.run().fork(() -> search(search.subject().names())));
            } else if (!started.containsKey(search)) {
                overLimit.add(search);
            }
        }
    }

    public synchronized Assessment finish() {
        var check = new Assessment(CheckId.MEDIA);
        Map<PartySubject, List<Attempt<Articles>>> failed = new LinkedHashMap<>();
        started.forEach((who, search) -> {
            List<Attempt<Articles>> attempts = search.join();
            Attempt<Articles> last = attempts.getLast();
            attempts.forEach(check::tried);
            last.value().ifPresent(found -> found.notes().forEach(check::note));
            last.value().ifPresentOrElse(found -> flagLeads(check, who, last, found), () -> failed.put(who, attempts));
            last.value().ifPresent(found -> check.answeredBy(last, attempts.size()));
            // A lower tier's reply can come after a higher one has answered. Its pages count all the same.
            var question = new Question.MediaOn(who.subject().names());
            ask.run()
                    .keptAnswers()
                    .filter(kept -> kept.question().equals(question)
                            && !kept.attempt().source().equals(last.source()))
                    .forEach(kept -> kept.attempt()
                            .value()
                            .ifPresent(found -> flagLeads(check, who, kept.attempt(), (Articles) found)));
        });
        if (!failed.isEmpty()) {
            check.gap(Shortfall.of(
                            Gap.Kind.NO_MEDIA_SEARCH,
                            failed.size(),
                            started.size(),
                            PartySubject.namesOf(failed.keySet()))
                    .leftBy(failed.values().stream().flatMap(List::stream).toList()));
        }
        if (!overLimit.isEmpty()) {
            check.gap(Shortfall.of(
                    Gap.Kind.OVER_MEDIA_LIMIT, overLimit.size(), mostSearches, PartySubject.namesOf(overLimit)));
        }
        if (!terms.hasLocalLanguage()) {
            check.note("The adverse terms are in English only.");
        }
        return check;
    }

    private List<Attempt<Articles>> search(List<String> names) {
        FallbackChain<Articles> chain = ask.chain();
        ask.sources()
                .media()
                .forEach(tier -> chain.then(tier, () -> ask.media(tier, names, terms.forQueries(), country)));
        return chain.attempts();
    }

    /** A subject with more names than one query holds gets several. */
    private static Stream<PartySubject> searchesFor(PartySubject who) {
        Subject subject = who.subject();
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
        return groups.stream()
                .map(group ->
                        new PartySubject(who.party(), new Subject(subject.kind(), group, null, null, null, null)));
    }

    private void flagLeads(Assessment check, PartySubject who, Attempt<?> attempt, Articles found) {

        var mentions = new Mentions(who.subject(), terms);
        for (Articles.Article article : found.articles()) {
            mentions.adverseTermIn(article.title() + " " + article.snippet())
                    .ifPresent(term -> check.flag(
                            Findings.inMedia(who.party(), who.subject().names(), attempt, article, term)));
        }
    }
}

package dev.breakwater.pipeline.screening;

import static java.util.stream.Collectors.joining;

import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.PartyId;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Question;
import dev.breakwater.pipeline.ask.FallbackChain;
import dev.breakwater.pipeline.ask.Inquiry;
import dev.breakwater.pipeline.check.Assessment;
import dev.breakwater.pipeline.judge.Findings;
import dev.breakwater.pipeline.judge.Shortfall;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Searches the web for each party beside adverse terms: with Tavily, then with Bright Data, then with GDELT. */
public final class MediaCheck {
    private final Inquiry ask;
    private final Country country;
    private final AdverseTerms terms;
    private final int mostSearches;
    private final Map<Search, Started> started = new LinkedHashMap<>();
    private final Set<Search> overLimit = new LinkedHashSet<>();

    /** Each name has its own, because Tavily can be held to one phrase but not to one of several. */
    private record Search(PartyId party, String name) {}

    /** A page counts if it has any of the party's names. */
    private record Started(PartySubject who, CompletableFuture<List<Attempt<Articles>>> attempts) {}

    public MediaCheck(Inquiry ask, Country country, int mostSearches) {
        this.ask = ask;
        this.country = country;
        this.terms = AdverseTerms.of(country);
        this.mostSearches = mostSearches;
    }

    /** Returns at once. A search that was started before is left out. */
    public synchronized void start(List<PartySubject> subjects) {
        List<PartySubject> named =
                subjects.stream().map(MediaCheck::asThePressNamesIt).toList();
        // Everyone's main name comes first, so that the limit falls on other spellings.
        named.forEach(who -> who.subject().names().stream().limit(1).forEach(name -> start(who, name)));
        named.forEach(who -> who.subject().names().forEach(name -> start(who, name)));
    }

    private void start(PartySubject who, String name) {
        var search = new Search(who.party(), name);
        if (started.size() < mostSearches) {
            started.computeIfAbsent(
                    search, unasked -> new Started(who, ask.run().fork(() -> search(name))));
        } else if (!started.containsKey(search)) {
            overLimit.add(search);
        }
    }

    public synchronized Assessment finish() {
        var check = new Assessment(CheckId.MEDIA);
        Map<Search, List<Attempt<Articles>>> failed = new LinkedHashMap<>();
        started.forEach((search, asked) -> {
            PartySubject who = asked.who;
            List<Attempt<Articles>> attempts = asked.attempts.join();
            Attempt<Articles> last = attempts.getLast();
            attempts.forEach(check::tried);
            last.value().ifPresent(found -> found.notes().forEach(check::note));
            last.value()
                    .ifPresentOrElse(found -> flagLeads(check, who, last, found), () -> failed.put(search, attempts));
            last.value().ifPresent(found -> check.answeredBy(last, attempts.size()));
            // A lower tier's reply can come after a higher one has answered. Its pages count all the same.
            var question = new Question.MediaOn(List.of(search.name));
            ask.run()
                    .keptAnswers()
                    .filter(kept -> kept.question().equals(question)
                            && !kept.attempt().source().equals(last.source()))
                    .forEach(kept -> kept.attempt()
                            .value()
                            .ifPresent(found -> flagLeads(check, who, kept.attempt(), (Articles) found)));
        });
        if (!failed.isEmpty()) {
            check.gap(Shortfall.of(Gap.Kind.NO_MEDIA_SEARCH, failed.size(), started.size(), namesOf(failed.keySet()))
                    .leftBy(failed.values().stream().flatMap(List::stream).toList()));
        }
        if (!overLimit.isEmpty()) {
            check.gap(Shortfall.of(Gap.Kind.OVER_MEDIA_LIMIT, overLimit.size(), mostSearches, namesOf(overLimit)));
        }
        if (!terms.hasLocalLanguage()) {
            check.note("The adverse terms are in English only.");
        }
        return check;
    }

    private List<Attempt<Articles>> search(String name) {
        FallbackChain<Articles> chain = ask.chain();
        ask.sources()
                .media()
                .forEach(tier -> chain.then(tier, () -> ask.media(tier, name, terms.forQueries(), country)));
        return chain.attempts();
    }

    private static String namesOf(Set<Search> searches) {
        return searches.stream().map(Search::name).distinct().collect(joining("; "));
    }

    private static PartySubject asThePressNamesIt(PartySubject who) {
        Subject subject = who.subject();
        List<String> names = subject.kind() == Party.Kind.PERSON
                ? subject.names()
                : Words.distinct(subject.names().stream().map(CompanyName::withoutLegalForm));
        return new PartySubject(who.party(), new Subject(subject.kind(), names, null, null, null, null));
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

package dev.breakwater.pipeline.screening;

import dev.breakwater.api.fact.Edition;
import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.PartialDate;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.HeldLists;
import dev.breakwater.api.source.Question;
import dev.breakwater.api.source.Result;
import dev.breakwater.api.source.Screener;
import dev.breakwater.pipeline.ask.Inquiry;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Screens each party with every screener: the outside services as the parties become known, and the held lists last. */
public final class ScreeningRun {
    /** Each name is a billed query, so a runaway list must not be sent whole. */
    static final int MOST_SUBJECTS = 1000;

    private final Inquiry ask;
    private final Set<PartySubject> started = new LinkedHashSet<>();
    private final Set<PartySubject> overLimit = new LinkedHashSet<>();

    /** One screener's word on one subject. */
    public record Answer(Screener screener, Attempt<Screening> attempt) {}

    /**
     * A subject with every screener's answer, those of the outside services first.
     *
     * @param earlier what a service that fails now has said of this name with other details. It gives hits, and clears nobody
     */
    public record Screened(PartySubject who, List<Answer> answers, List<Attempt<Screening>> earlier) {}

    /**
     * What all screeners said.
     *
     * @param overLimit the subjects that were not screened
     * @param listSearch the search of the held lists, with its evidence; absent if they are switched off
     */
    public record Results(
            List<Screened> subjects,
            List<PartySubject> overLimit,
            List<Edition> editions,
            @Nullable Attempt<?> listSearch) {}

    public ScreeningRun(Inquiry ask) {
        this.ask = ask;
    }

    /** Returns at once. A subject that was started before is left out. */
    public synchronized void start(List<PartySubject> subjects) {
        List<Subject> added = new ArrayList<>();
        for (PartySubject who : subjects) {
            if (started.size() < MOST_SUBJECTS && started.add(who)) {
                added.add(who.subject());
            } else if (!started.contains(who)) {
                overLimit.add(who);
            }
        }
        ask.sources().screeningServices().forEach(service -> ask.startScreening(service, added));
    }

    /** Waits for the services, and then searches the lists, so that these are the newest editions that we hold. */
    public synchronized Results finish() {
        List<Screened> screened = new ArrayList<>();
        for (PartySubject who : started) {
            List<Answer> answers = ask.sources().screeningServices().stream()
                    .map(service -> new Answer(service, ask.screening(service, who.subject())))
                    .collect(Collectors.toCollection(ArrayList::new));
            boolean anyFailed =
                    answers.stream().anyMatch(answer -> answer.attempt.failure().isPresent());
            screened.add(new Screened(who, answers, anyFailed ? earlierAnswersAbout(who.subject()) : List.of()));
        }
        HeldLists lists = ask.sources().lists();
        if (!lists.isEnabled() || started.isEmpty()) {
            return new Results(screened, List.copyOf(overLimit), List.of(), null);
        }
        Attempt<List<Result<Screening>>> search =
                lists.screen(started.stream().map(PartySubject::subject).toList());
        for (int i = 0; i < screened.size(); i++) {
            int index = i;
            screened.get(i).answers.add(new Answer(lists, search.then(results -> results.get(index))));
        }
        List<Edition> editions = screened.getFirst()
                .answers
                .getLast()
                .attempt
                .value()
                .map(Screening::editions)
                .orElse(List.of());
        return new Results(screened, List.copyOf(overLimit), editions, search);
    }

    private List<Attempt<Screening>> earlierAnswersAbout(Subject subject) {
        return ask.run()
                .keptAnswers()
                .filter(kept -> kept.question() instanceof Question.ScreeningOf(Subject then)
                        && PartialDate.agree(then.birthDate(), subject.birthDate())
                        && subject.names().stream().map(Words::key).anyMatch(Words.key(then.name())::equals))
                .map(kept -> kept.attempt().then(fact -> Result.answered((Screening) fact)))
                .toList();
    }
}

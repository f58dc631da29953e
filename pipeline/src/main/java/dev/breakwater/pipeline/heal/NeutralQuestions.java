package dev.breakwater.pipeline.heal;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.Sources;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.faulttolerance.exceptions.CircuitBreakerOpenException;

/**
 * For each source, a question about nobody. When the waiting cases keep failing, it tells a sick source from cases
 * whose own replies are broken.
 */
public final class NeutralQuestions {
    private static final String NAME = "Example";
    private static final Country ANYWHERE = new Country("DE");

    private final Map<String, Runnable> questions = new HashMap<>();

    public NeutralQuestions(Sources sources) {
        for (Directory directory : sources.directories()) {
            Country country = directory.coveredCountry();
            questions.put(
                    directory.id(),
                    directory.searchesByName()
                            ? () -> directory.search(country, NAME)
                            : () -> directory.record(CompanyQuery.of(RegistrationNumber.parse(country, "1"))));
        }
        sources.media()
                .forEach(search -> questions.put(search.id(), () -> search.search(NAME, List.of("news"), ANYWHERE)));
        questions.put(sources.leiIndex().id(), () -> sources.leiIndex().byName(ANYWHERE, NAME));
        sources.vatRegisters()
                .values()
                .forEach(register -> questions.put(register.breaker(), () -> register.verify("000000000")));
        sources.screeningServices()
                .forEach(service -> questions.put(
                        service.id(),
                        () -> service.screen(
                                List.of(new Subject(Party.Kind.COMPANY, List.of(NAME), null, null, null, null)))));
    }

    /** The answer does not matter: the source's circuit notes how the call went. */
    public void ask(String source) {
        try {

            questions.getOrDefault(source, () -> {}).run();
        } catch (CircuitBreakerOpenException open) {
            // Another caller became the probe, which serves as well.
        }
    }
}

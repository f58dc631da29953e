package dev.breakwater.app.healing;

import dev.breakwater.api.source.Sources;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.pipeline.heal.NeutralQuestions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;

/** The sources as their circuits see them. */
@ApplicationScoped
class CircuitOutlook implements SourceOutlook {
    private final CircuitRegistry circuits;
    private final NeutralQuestions neutral;

    @Inject
    CircuitOutlook(CircuitRegistry circuits, Sources sources) {
        this.circuits = circuits;
        this.neutral = new NeutralQuestions(sources);
    }

    @Override
    public Optional<SourceOutlook.Source> of(String breaker) {
        return circuits.named(breaker)
                .map(circuit -> new SourceOutlook.Source(
                        circuit.id(), circuit.outlook(), circuit.settings().failures(), circuit.resetAt()));
    }

    @Override
    public void askAboutNobody(String breaker) {
        neutral.ask(breaker);
    }
}

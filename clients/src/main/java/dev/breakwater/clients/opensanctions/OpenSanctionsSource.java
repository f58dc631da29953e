package dev.breakwater.clients.opensanctions;

import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Result;
import dev.breakwater.api.source.Screener;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.CircuitSource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Screens for sanctions and political exposure in one request. */
@ApplicationScoped
public class OpenSanctionsSource extends CircuitSource<OpenSanctionsApi> implements Screener {
    /** Pinned, so that the same names keep the same scores when the service's default changes. */
    private static final String ALGORITHM = "logic-v2";

    private static final int RESULTS_PER_SUBJECT = 25;

    @Inject
    OpenSanctionsSource(CircuitRegistry circuits) {
        super(circuits.circuit(OpenSanctionsClient.class));
    }

    @Override
    public Set<Hit.Risk> covers() {
        return EnumSet.allOf(Hit.Risk.class);
    }

    @Override
    public Attempt<List<Result<Screening>>> screen(List<Subject> subjects) {
        String key = circuit.settings().key();
        return circuit.call(
                api -> api.match(
                        key == null ? null : "ApiKey " + key,
                        ALGORITHM,
                        RESULTS_PER_SUBJECT,
                        OpenSanctionsMapper.batch(subjects)),
                OpenSanctionsWire.Responses.class,
                reply -> OpenSanctionsMapper.screenings(subjects, reply));
    }
}

package dev.breakwater.clients.ie;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.CircuitSource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Set;

/** Looks up Irish companies. */
@ApplicationScoped
public class CroSource extends CircuitSource<CroApi> implements Directory {
    private static final int PAGE_SIZE = 100;

    @Inject
    CroSource(CircuitRegistry circuits) {
        super(circuits.circuit(CroClient.class));
    }

    @Override
    public Set<Published> publishes() {
        return Set.of(Published.EVERY_COMPANY, Published.PROCEEDINGS);
    }

    @Override
    public Attempt<Matches> search(Country country, String name) {
        String words = object("company_name", CompanyName.withoutLegalForm(name));
        return circuit.call(
                api -> api.search(circuit.option("resource"), null, words, PAGE_SIZE),
                CroMapper.Envelope.class,
                CroMapper::matches);
    }

    /** Asks for two rows, so that a number which is listed twice shows. */
    @Override
    public Attempt<CompanyRecord> record(CompanyQuery query) {
        RegistrationNumber number = query.requiredNumber();
        return circuit.call(
                api -> api.search(circuit.option("resource"), object("company_num", number.value()), null, 2),
                CroMapper.Envelope.class,
                reply -> CroMapper.record(number, reply));
    }

    private static String object(String field, String value) {
        return JsonNodeFactory.instance.objectNode().put(field, value).toString();
    }
}

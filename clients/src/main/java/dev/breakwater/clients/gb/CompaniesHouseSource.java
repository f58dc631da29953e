package dev.breakwater.clients.gb;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.CircuitSource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Base64;
import java.util.Set;

/** Looks up UK companies, and then each page of their officers and owners. */
@ApplicationScoped
public class CompaniesHouseSource extends CircuitSource<CompaniesHouseApi> implements Directory {
    private static final int LARGEST_PAGE = 100;

    @Inject
    CompaniesHouseSource(CircuitRegistry circuits) {
        super(circuits.circuit(CompaniesHouseClient.class));
    }

    @Override
    public Set<Published> publishes() {
        return Set.of(Published.EVERY_COMPANY, Published.OFFICERS, Published.PROCEEDINGS);
    }

    @Override
    public Attempt<Matches> search(Country country, String name) {
        return circuit.call(
                api -> api.search(authorization(), name, LARGEST_PAGE),
                CompaniesHouseWire.Search.class,
                CompaniesHouseMapper::matches);
    }

    @Override
    public Attempt<CompanyRecord> record(CompanyQuery query) {
        RegistrationNumber number = query.requiredNumber();
        return circuit.lookUp(
                api -> api.profile(authorization(), number.value()),
                CompaniesHouseWire.Profile.class,
                profile -> CompaniesHouseMapper.record(number, profile),
                Result.notFound());
    }

    @Override
    public Attempt<Roster> rosterPart(CompanyQuery query, String part) {
        String number = query.requiredNumber().value();
        PartyPages list = PartyPages.valueOf(part.substring(0, part.indexOf(' ')));
        int start = Integer.parseInt(part.substring(part.indexOf(' ') + 1));
        return circuit.lookUp(
                api -> api.page(authorization(), number, list.path, LARGEST_PAGE, start),
                CompaniesHouseWire.Page.class,
                page -> list.read(start, page),
                list.absent(start));
    }

    /** The key is the user name, and the password is empty. */
    private String authorization() {
        return "Basic " + Base64.getEncoder().encodeToString((circuit.key() + ":").getBytes(UTF_8));
    }
}

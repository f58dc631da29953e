package dev.breakwater.pipeline.fake;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.MaskedName;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.Result;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A national register, or North Data. */
public final class FakeDirectory extends FakeSource implements Directory {
    public final Set<Published> publishes = EnumSet.noneOf(Published.class);
    public final Map<String, Entry> entries = new TreeMap<>();

    /** One company as this directory has it. */
    public static final class Entry {
        public final List<Party> officers = new ArrayList<>();
        public final List<Party> owners = new ArrayList<>();
        public final List<MaskedName> masked = new ArrayList<>();
        public String name;
        public CompanyStatus status = CompanyStatus.ACTIVE;
        public String address = "1 rue des Essais";
        public String vatNumber;
    }

    FakeDirectory(FakeWorld world, String id, Published... published) {
        super(world, id);
        publishes.addAll(List.of(published));
    }

    public Entry entry(String number) {
        return entries.computeIfAbsent(number, unlisted -> new Entry());
    }

    @Override
    public Set<Published> publishes() {
        return publishes;
    }

    @Override
    public Attempt<Matches> search(Country country, String name) {
        return answer(name, () -> {
            List<Company> found = entries.keySet().stream()
                    .filter(number -> CompanyName.of(entry(number).name).resembles(CompanyName.of(name)))
                    .map(this::company)
                    .toList();
            return Result.matches(found, found.size());
        });
    }

    @Override
    public Attempt<CompanyRecord> record(CompanyQuery query) {
        String number = query.requiredNumber().value();
        Entry entry = entries.get(number);
        return answer(
                query,
                () -> entry == null
                        ? Result.notFound()
                        : Result.answered(CompanyRecord.of(
                                company(number),
                                new Roster(entry.officers, entry.owners, 0, List.of(), List.of())
                                        .withMasked(List.copyOf(entry.masked)))));
    }

    private Company company(String number) {
        Entry entry = entry(number);
        return new Company(
                entry.name, List.of(), "FR", number, entry.status, "Nantes", entry.address, null, entry.vatNumber);
    }
}

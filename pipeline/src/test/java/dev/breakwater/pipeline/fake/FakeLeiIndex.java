package dev.breakwater.pipeline.fake;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.LeiRecord;
import dev.breakwater.api.fact.LeiRecords;
import dev.breakwater.api.fact.Parent;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.Lei;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.LeiIndex;
import dev.breakwater.api.source.Result;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** GLEIF. */
public final class FakeLeiIndex extends FakeSource implements LeiIndex {
    /** By register number. */
    public final Map<String, Company> companies = new HashMap<>();
    /** Each direct parent's name, by its subsidiary's register number. */
    public final Map<String, String> parents = new HashMap<>();

    FakeLeiIndex(FakeWorld world) {
        super(world, "gleif");
    }

    /** A valid LEI for the company with this register number. */
    public static String leiOf(String number) {
        String stem = "0".repeat(18 - number.length()) + number;
        return "%s%02d".formatted(stem, 98 - Long.parseLong(stem) * 100 % 97);
    }

    public void register(String number, String name) {
        companies.put(
                number,
                new Company(name, List.of(), "FR", number, CompanyStatus.ACTIVE, "Nantes", null, leiOf(number), null));
    }

    @Override
    public Attempt<LeiRecords> byLei(Lei lei) {
        return find(lei, company -> lei.value().equals(company.lei()));
    }

    @Override
    public Attempt<LeiRecords> byNumber(RegistrationNumber number) {
        return find(number, company -> number.value().equals(company.registrationNumber()));
    }

    @Override
    public Attempt<LeiRecords> byName(Country country, String name) {
        return find(name, company -> name.equals(company.name()));
    }

    @Override
    public Attempt<Parent> parent(Lei child, LeiRecord.ParentLink link) {
        Company parent = parents.keySet().stream()
                .filter(number -> leiOf(number).equals(child.value()))
                .map(number -> new Company(
                        parents.get(number), List.of(), "LU", null, CompanyStatus.ACTIVE, null, null, null, null))
                .findFirst()
                .orElse(null);
        return answer(child, () -> Result.answered(new Parent(parent, null)));
    }

    private Attempt<LeiRecords> find(Object asked, Predicate<Company> wanted) {
        List<LeiRecord> found =
                companies.values().stream().filter(wanted).map(this::recordOf).toList();
        return answer(asked, () -> found.isEmpty() ? Result.notFound() : Result.answered(new LeiRecords(found, false)));
    }

    private LeiRecord recordOf(Company company) {
        boolean hasParent = parents.containsKey(company.registrationNumber());
        return new LeiRecord(
                company.lei(),
                company,
                "ISSUED",
                null,
                hasParent ? List.of(new LeiRecord.ParentLink("direct", true)) : List.of());
    }
}

package dev.breakwater.clients.gb;

import static dev.breakwater.clients.Mappings.answer;
import static dev.breakwater.clients.Mappings.number;
import static dev.breakwater.clients.Mappings.wire;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Roster;
import org.junit.jupiter.api.Test;

class CompaniesHouseMapperTest {
    @Test
    void nobodyServesADissolvedCompany() {
        CompaniesHouseWire.Profile profile = wire(
                CompaniesHouseWire.Profile.class,
                "{'company_name':'GONE LTD','company_number':'00990001','company_status':'dissolved','status':'active'}");

        CompanyRecord gone = answer(CompaniesHouseMapper.record(number("GB", "00990001"), profile));

        assertThat(gone.company().status()).isEqualTo(CompanyStatus.DISSOLVED);
        assertThat(gone.roster()).isEqualTo(Roster.inParts());
    }

    @Test
    void aSecretOwnerIsCountedAsWithheld() {
        Roster roster = page(PartyPages.OWNERS, "{'kind':'super-secure-person-with-significant-control'}");

        assertThat(roster.owners()).isEmpty();
        assertThat(roster.withheld()).isEqualTo(1);
    }

    @Test
    void aCorporateOfficerIsACompanyWithItsBritishNumber() {
        Roster roster = page(PartyPages.OFFICERS, """
                {'name':'HARBOURLIGHT NOMINEES LIMITED','officer_role':'corporate-director',
                 'identification':{'identification_type':'uk-limited-company','registration_number':'00990009'}}""");

        assertThat(roster.officers())
                .containsExactly(
                        Party.company("HARBOURLIGHT NOMINEES LIMITED", "corporate-director", number("GB", "00990009")));
    }

    private static Roster page(PartyPages list, String row) {
        return answer(
                list.read(0, wire(CompaniesHouseWire.Page.class, "{'total_results':1,'items':[%s]}".formatted(row))));
    }
}

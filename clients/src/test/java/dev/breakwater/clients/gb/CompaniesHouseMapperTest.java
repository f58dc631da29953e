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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'psc-exists-but-not-identified'                          | 1
            'restrictions-notice-issued-to-psc-partnership'          | 1
            'a-statement-of-next-year'                               | 1
            'psc-details-not-confirmed','ceased_on':'2020-01-01'     | 0
            'no-individual-or-entity-with-signficant-control'        | 0
            'psc-has-failed-to-confirm-changed-details'              | 0
            """)
    void anOwnerWhomTheCompanyCannotNameIsCountedAsWithheld(String statement, int withheld) {
        assertThat(page(PartyPages.STATEMENTS, "{'statement':%s}".formatted(statement))
                        .withheld())
                .isEqualTo(withheld);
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

package dev.breakwater.clients.fr;

import static dev.breakwater.clients.Mappings.answer;
import static dev.breakwater.clients.Mappings.number;
import static dev.breakwater.clients.Mappings.wire;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Roster;
import org.junit.jupiter.api.Test;

class FrenchRegisterMapperTest {
    @Test
    void theOfficersOfAnActiveCompanyAreItsParties() {
        assertThat(inState("A").roster().officers()).extracting(Party::name).containsExactly("FIRMIN CASTAGNOL");
    }

    @Test
    void nobodyServesADissolvedCompany() {
        CompanyRecord ceased = inState("C");

        assertThat(ceased.company().status()).isEqualTo(CompanyStatus.DISSOLVED);
        assertThat(ceased.roster()).isEqualTo(Roster.inParts());
    }

    private static CompanyRecord inState(String state) {
        String reply = """
                {'total_results':1,'results':[{'siren':'990000028','nom_complet':'MOULIN DES BRUMES','etat_administratif':'%s',
                 'dirigeants':[{'nom':'CASTAGNOL','prenoms':'FIRMIN','qualite':'Gérant'}]}]}""".formatted(state);
        return answer(
                FrenchRegisterMapper.record(number("FR", "990000028"), wire(FrenchRegisterWire.Results.class, reply)));
    }
}

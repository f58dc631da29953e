package dev.breakwater.clients.pl;

import static dev.breakwater.clients.Mappings.answer;
import static dev.breakwater.clients.Mappings.number;
import static dev.breakwater.clients.Mappings.wire;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Roster;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KrsMapperTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'data':'01.01.2020','opisZakonczeniaProcesuUpadlosci':{}} | INSOLVENT
            {'opisZakonczeniaProcesuUpadlosci':{'data':'01.01.2020'}}  | ACTIVE
            """)
    void aBankruptcyCountsUntilItsEndIsEntered(String bankruptcy, CompanyStatus expected) {
        assertThat(withProceedings("'postepowanieUpadlosciowe':[%s]".formatted(bankruptcy))
                        .company()
                        .status())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "likwidacja, likwidatorzy",
        "postepowanieUpadlosciowe, daneSyndyka",
        "postepowanieRestrukturyzacyjneNaprawczePrzymusowaRestrukturyzacjaUporzadkowanaLikwidacja, nadzorcaZarzadcaReprezentujacyAdministratorZastepcaPelnomocnikZarzadcaNadzwyczajny"
    })
    void aFirmThatRunsAnOpenCaseIsAParty(String kind, String office) {
        CompanyRecord company = withProceedings("""
                '%1$s':[{'%2$s':[{'nazwa':'DAWNY SYNDYK S.A.'}],'zakonczenie':{'data':'01.01.2020'}},
                        {'%2$s':[{'nazwa':'MGLISTA KANCELARIA S.A.','krs':{'krs':'0000000000'}}]}]""".formatted(kind, office));

        assertThat(company.roster().officers()).singleElement().satisfies(party -> {
            assertThat(party.name()).isEqualTo("MGLISTA KANCELARIA S.A.");
            assertThat(party.registrationNumber()).isNull();
        });
    }

    @ParameterizedTest
    @CsvSource({"wspolnicySpzoo", "wspolnicyPartnerzy", "jedynyAkcjonariusz"})
    void everyKindOfOwnerIsNamedOrCountedAsMasked(String list) {
        String extract = """
                {'odpis':{'naglowekA':{'numerKRS':'0009900001'},'dane':{'dzial1':{'danePodmiotu':{'nazwa':'MGŁA'},
                '%s':[{'nazwa':'MGLISTY HOLDING S.A.'},{'imiona':{'imie':'J**'},'nazwisko':{'nazwiskoICzlon':'W*****'}}]}}}}""".formatted(list);

        Roster roster = answer(KrsMapper.current(number("PL", "0009900001"), wire(JsonNode.class, extract)))
                .orElseThrow()
                .roster();

        assertThat(roster.owners()).extracting(Party::name).containsExactly("MGLISTY HOLDING S.A.");
        assertThat(roster.masked()).hasSize(1);
    }

    private static CompanyRecord withProceedings(String section) {
        String extract =
                "{'odpis':{'naglowekA':{'numerKRS':'0009900001'},'dane':{'dzial1':{'danePodmiotu':{'nazwa':'MGŁA S.A.'}},'dzial6':{%s}}}}"
                        .formatted(section);
        return answer(KrsMapper.current(number("PL", "0009900001"), wire(JsonNode.class, extract)))
                .orElseThrow();
    }
}

package dev.breakwater.clients.northdata;

import static dev.breakwater.clients.Mappings.TODAY;
import static dev.breakwater.clients.Mappings.answer;
import static dev.breakwater.clients.Mappings.number;
import static dev.breakwater.clients.Mappings.wire;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NorthDataMapperTest {
    private static final CompanyQuery GERMAN = CompanyQuery.of(number("DE", "HRB 990003 Hamburg"));
    private static final String APPOINTED =
            "{'name':'Director','type':'Director','group':'Personal','dir':'Target','date':'2010-01-01'}";
    private static final String REMOVED =
            "{'name':'Director','type':'Director','group':'Personal','dir':'Target','date':'2020-01-01','demotion':true}";

    @Test
    void onlyThoseWhoServeNowAreOfficers() {
        Roster roster = roster("""
                'relatedPersons':{'items':[{'person':{'name':{'lastName':'Serving'}},'roles':[%1$s]},
                                           {'person':{'name':{'lastName':'Departed'}},'roles':[%2$s,%1$s]}]}""".formatted(APPOINTED, REMOVED));

        assertThat(roster.officers()).extracting(Party::name).containsExactly("Serving");
    }

    @ParameterizedTest
    @CsvSource({
        "DirectParent, Control, Source, 1",
        "DirectParent, Control, Target, 0",
        "Shareholder, Interest, Target, 1",
        "Shareholder, Interest, Source, 1",
        "Auditor, Personal, Target, 0"
    })
    void aParentOrAShareholderIsAPartyButNoSubsidiaryOrAuditor(
            String type, String group, String direction, int owners) {
        Roster roster = roster("""
                'relatedCompanies':{'items':[{'company':{'name':{'name':'Nebel Holding AG'}},
                 'roles':[{'name':'Role','type':'%s','group':'%s','dir':'%s','date':'2010-01-01'}]}]}""".formatted(type, group, direction));

        assertThat(roster.owners()).hasSize(owners);
        assertThat(roster.officers()).isEmpty();
    }

    @Test
    void aRenamedCompanyHasItsFormerNames() {
        CompanyRecord renamed = answer(
                NorthDataMapper.record(
                        GERMAN,
                        entry(
                                "'history':{'names':[{'name':{'name':'Dunst Werk GmbH','legalForm':'GmbH'},'date':'2015-06-10'},{'date':'2010-01-01'}]}")));

        assertThat(renamed.company().otherNames()).containsExactly("Dunst Werk GmbH");
    }

    @ParameterizedTest
    @CsvSource({
        "CY, HE 990001, MCIT ΗΕ 990001",
        "CY, ΗΕ990001, MCIT ΗΕ 990001",
        "CY, 990001, MCIT ΗΕ 990001",
        "RU, 1099900000001, OGRN1099900000001",
        "RU, OGRN 1099900000001, OGRN1099900000001",
        "IL, 519900001, ICA-519900001",
        "GG, CMP99001, GG-CMP99001",
        "MC, 99S09901, RCI 99S09901",
        "LI, FL-0009.900.001-5, FL-0009.900.001-5",
        "MT, C99001, MT C 99001",
        "PL, 9900001, KRS0009900001"
    })
    void aNumberIsSentInTheVendorsFormAndRecognisedInIt(String country, String typed, String vendors) {
        assertThat(RegisterIds.write(number(country, typed))).isEqualTo(vendors);
        assertThat(RegisterIds.isOf(number(country, typed), new NorthDataWire.Register(vendors, null, country)))
                .isTrue();
        assertThat(RegisterIds.isOf(
                        number(country, typed), new NorthDataWire.Register(vendors.replace('9', '8'), null, country)))
                .isFalse();
    }

    @Test
    void nobodyServesADissolvedCompany() {
        CompanyRecord gone = answer(NorthDataMapper.record(GERMAN, entry("'status':'terminated'")));

        assertThat(gone.company().status()).isEqualTo(CompanyStatus.DISSOLVED);
        assertThat(gone.roster()).isEqualTo(Roster.inParts());
    }

    @Test
    void aReplyAboutAnotherCompanyIsNoAnswer() {
        NorthDataWire.Entry scottish = wire(
                NorthDataWire.Entry.class,
                "{'name':{'name':'Other Ltd'},'register':{'id':'Companies House SC990001'},'status':'terminated'}");

        assertThat(NorthDataMapper.record(CompanyQuery.of(number("GB", "00990001")), scottish))
                .isEqualTo(Result.anotherCompany());
    }

    private static Roster roster(String relations) {
        return answer(NorthDataMapper.roster(GERMAN, entry(relations), TODAY));
    }

    private static NorthDataWire.Entry entry(String fields) {
        return wire(
                NorthDataWire.Entry.class,
                "{'name':{'name':'Nebelhorn Feinwerk GmbH'},'register':{'id':'HRB 990003'},%s}".formatted(fields));
    }
}

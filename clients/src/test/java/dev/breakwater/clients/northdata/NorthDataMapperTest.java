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
        "Shareholder, Interest, Source, 0",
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

package dev.breakwater.clients.cz;

import static dev.breakwater.clients.Mappings.TODAY;
import static dev.breakwater.clients.Mappings.answer;
import static dev.breakwater.clients.Mappings.number;
import static dev.breakwater.clients.Mappings.wire;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.RegistrationNumber;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AresMapperTest {
    private static final RegistrationNumber NUMBER = number("CZ", "99000011");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'obchodniJmeno':'Mlha \\u0022V LIKVIDACI\\u0022 a.s.'                                            | LIQUIDATION
            'obchodniJmeno':'Mlha','datumZaniku':'2999-01-01','seznamRegistraci':{'stavZdrojeVr':'AKTIVNI'} | ACTIVE
            'obchodniJmeno':'Mlha','seznamRegistraci':{'stavZdrojeVr':'POZASTAVENY'}                        | UNKNOWN
            """)
    void aCompanyIsActiveOnlyWhenARegisterShowsIt(String summary, CompanyStatus expected) {
        assertThat(record(summary).company().status()).isEqualTo(expected);
    }

    @Test
    void nobodyServesADissolvedCompany() {
        CompanyRecord dissolved = record("'obchodniJmeno':'Mlha','datumZaniku':'2020-01-01'");

        assertThat(dissolved.company().status()).isEqualTo(CompanyStatus.DISSOLVED);
        assertThat(dissolved.roster()).isEqualTo(Roster.inParts());
    }

    @Test
    void aBankruptcyFromBefore2008IsAWarning() {
        CompanyRecord once = record(
                "'obchodniJmeno':'Mlha','seznamRegistraci':{'stavZdrojeVr':'AKTIVNI','stavZdrojeCeu':'AKTIVNI'}");

        assertThat(once.company().status()).isEqualTo(CompanyStatus.ACTIVE);
        assertThat(once.warnings()).containsExactly(CompanyRecord.Warning.PAST_INSOLVENCY);
    }

    @Test
    void whoeverActsForACorporateOfficerIsAParty() {
        AresMapper.Details details = withOfficer("""
                {'pravnickaOsoba':{'obchodniJmeno':'Správa Mlh a.s.','zastoupeni':[
                 {'fyzickaOsoba':{'jmeno':'Jan','prijmeni':'Vzorek'}},
                 {'datumVymazu':'2020-01-01','fyzickaOsoba':{'jmeno':'Petr','prijmeni':'Bývalý'}}]}}""");

        assertThat(details.roster().officers())
                .extracting(Party::name)
                .containsExactly("Správa Mlh a.s.", "Jan Vzorek");
    }

    @Test
    void thePresentHoldersOfAJointStakeAreOwners() {
        String entry = """
                {'icoId':'99000011','zaznamy':[{'primarniZaznam':true,'spolecnici':[{'spolecnyPodil':[
                {'podilnik':[{'fyzickaOsoba':{'jmeno':'Jan','prijmeni':'Vzorek'}},{'pravnickaOsoba':{'obchodniJmeno':'Mlha a.s.'}},
                {'datumVymazu':'2020-01-01','fyzickaOsoba':{'prijmeni':'Bývalý'}}]},
                {'datumVymazu':'2020-01-01','podilnik':[{'fyzickaOsoba':{'prijmeni':'Dávný'}}]}]}]}]}""";

        assertThat(answer(AresMapper.details(NUMBER, wire(AresWire.Entries.class, entry)))
                        .roster()
                        .owners())
                .extracting(Party::name)
                .containsExactly("Jan Vzorek", "Mlha a.s.");
    }

    @Test
    void aBirthNumberIsCutFromAName() {
        AresMapper.Details details = withOfficer("{'fyzickaOsoba':{'prijmeni':'Jan Vzorek, r.č. 7001010000'}}");

        assertThat(details.roster().officers()).flatExtracting(Party::names).containsExactly("Jan Vzorek");
    }

    @ParameterizedTest
    @CsvSource({"CZ99000011, CZ99000011", "CZ7001010000,"})
    void aVatNumberIsKeptUnlessItIsABirthNumber(String listed, String kept) {
        CompanyRecord payer = record(
                "'obchodniJmeno':'Mlha','dic':'%s','seznamRegistraci':{'stavZdrojeDph':'AKTIVNI'}".formatted(listed));

        assertThat(payer.company().vatNumber()).isEqualTo(kept);
    }

    private static CompanyRecord record(String summary) {
        return AresMapper.record(
                wire(AresWire.Summary.class, "{'ico':'99000011',%s}".formatted(summary)),
                withOfficer("{'fyzickaOsoba':{'jmeno':'Jan','prijmeni':'Vzorek'}}"),
                true,
                TODAY);
    }

    private static AresMapper.Details withOfficer(String member) {
        String entry =
                "{'icoId':'99000011','zaznamy':[{'primarniZaznam':true,'statutarniOrgany':[{'clenoveOrganu':[%s]}]}]}"
                        .formatted(member);
        return answer(AresMapper.details(NUMBER, wire(AresWire.Entries.class, entry)));
    }
}

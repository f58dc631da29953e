package dev.breakwater.clients.gleif;

import static dev.breakwater.clients.Mappings.answer;
import static dev.breakwater.clients.Mappings.wire;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GleifMapperTest {
    @ParameterizedTest
    @CsvSource({"GENERAL, RA000585, 00990001", "FUND, RA000585,", "GENERAL, RA000589,"})
    void theNumberThatACompanyRegisterValidatedIsTheEntitysOwnUnlessItIsAFund(
            String category, String authority, String expected) {
        GleifWire.Many reply = wire(GleifWire.Many.class, """
                {'data':[{'attributes':{'lei':'CLEANSANDBOX00000080',
                 'entity':{'legalName':{'name':'QUILLFEATHER TRADING LIMITED'},'legalAddress':{'country':'GB'},'status':'ACTIVE',
                           'category':'%s','registeredAt':{'id':'RA000589'},'registeredAs':'1199001'},
                 'registration':{'status':'ISSUED','validatedAt':{'id':'%s'},'validatedAs':'00990001'}}}]}""".formatted(category, authority));

        assertThat(answer(GleifMapper.records(reply, company -> true))
                        .records()
                        .getFirst()
                        .company()
                        .registrationNumber())
                .isEqualTo(expected);
    }
}

package dev.breakwater.clients.ie;

import static dev.breakwater.clients.Mappings.answer;
import static dev.breakwater.clients.Mappings.number;
import static dev.breakwater.clients.Mappings.outcome;
import static dev.breakwater.clients.Mappings.wire;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CroMapperTest {
    @ParameterizedTest
    @CsvSource({"'Normal ', ACTIVE", "Receivership, UNKNOWN"})
    void aCompanyIsActiveOnlyWhenTheRegisterShowsIt(String status, CompanyStatus expected) {
        String reply =
                "{'success':true,'result':{'total':1,'records':[{'company_num':9900001,'company_name':'MISTCARROW LIMITED','company_status':'%s'}]}}"
                        .formatted(status);

        assertThat(answer(record(reply)).company().status()).isEqualTo(expected);
    }

    @Test
    void aFailedQueryIsNotAMissingCompany() {
        assertThat(outcome(record("{'success':false}"))).isEqualTo(Outcome.BAD_REPLY);
    }

    private static Result<CompanyRecord> record(String reply) {
        return CroMapper.record(number("IE", "9900001"), wire(CroMapper.Envelope.class, reply));
    }
}

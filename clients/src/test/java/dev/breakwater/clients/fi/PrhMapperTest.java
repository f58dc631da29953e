package dev.breakwater.clients.fi;

import static dev.breakwater.clients.Mappings.TODAY;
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

class PrhMapperTest {
    @ParameterizedTest
    @CsvSource({"1, ACTIVE", "2, UNKNOWN", "4, DISSOLVED"})
    void theTradeRegisterDecidesTheStatusAndNotTheBusinessId(String tradeRegisterStatus, CompanyStatus expected) {
        assertThat(answer(record("9900001-8", tradeRegisterStatus)).company().status())
                .isEqualTo(expected);
    }

    @Test
    void aRowAboutAnotherCompanyIsNoAnswer() {
        assertThat(outcome(record("0000000-0", "4"))).isEqualTo(Outcome.BAD_REPLY);
    }

    private static Result<CompanyRecord> record(String businessId, String tradeRegisterStatus) {
        String reply =
                "{'totalResults':1,'companies':[{'businessId':{'value':'%s'},'names':[],'tradeRegisterStatus':'%s','status':'2'}]}"
                        .formatted(businessId, tradeRegisterStatus);
        return PrhMapper.record(number("FI", "9900001-8"), wire(PrhWire.Results.class, reply), TODAY);
    }
}

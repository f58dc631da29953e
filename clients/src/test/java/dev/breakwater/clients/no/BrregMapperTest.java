package dev.breakwater.clients.no;

import static dev.breakwater.clients.Mappings.answer;
import static dev.breakwater.clients.Mappings.wire;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.fact.CompanyStatus;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrregMapperTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'konkurs':false                                                    | ACTIVE
            'konkurs':false,'underRekonstruksjonsforhandlingDato':'2026-01-01' | INSOLVENT
            'konkurs':null                                                     | UNKNOWN
            """)
    void aCompanyIsActiveOnlyWhenItsFlagsShowIt(String flags, CompanyStatus expected) {
        BrregWire.Entity entity = wire(
                BrregWire.Entity.class, "{'organisasjonsnummer':'999000002','navn':'TROLLFYR AS',%s}".formatted(flags));

        assertThat(answer(BrregMapper.record("999000002", entity, List.of()))
                        .company()
                        .status())
                .isEqualTo(expected);
    }
}

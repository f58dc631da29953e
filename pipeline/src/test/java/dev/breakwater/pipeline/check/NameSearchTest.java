package dev.breakwater.pipeline.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.source.Result;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameSearchTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Quill     | Quill Ltd;Quill Trading Ltd | false | Quill Ltd
            Quill     | Quill Ltd;Quill PLC         | false | 2 candidates
            Quill PLC | Quill Ltd;Quill PLC         | false | Quill PLC
            Quill     | Quill Trading Ltd           | false | 1 candidates
            Quill     | Quill Ltd;Quill Trading Ltd | true  | 2 candidates
            Quill Ltd | Quill Limited;Quill Inks    | true  | Quill Limited
            Quill     | Quill;Quill Trading Ltd     | true  | 2 candidates
            Quill     | Quill Ltd †;Quill (UK) Ltd  | false | 2 candidates
            Quill     | Zenith Ltd                  | false | not found
            Quill     | Zenith Ltd                  | true  | 0 candidates
            """)
    void aCompanyIsPickedOnlyWhenNoOtherCanBeMeant(String wanted, String results, boolean truncated, String expected) {
        List<Company> companies = Arrays.stream(results.split(";"))
                .map(name -> new Company(
                        name,
                        List.of(),
                        "GB",
                        null,
                        name.endsWith("†") ? CompanyStatus.DISSOLVED : CompanyStatus.ACTIVE,
                        null,
                        null,
                        null,
                        null))
                .toList();

        String found = NameSearch.among(new Matches(companies, truncated), wanted, null)
                        instanceof Result.Answered<NameSearch>(NameSearch search)
                ? (search.picked() != null
                        ? search.picked().name()
                        : search.candidates().size() + " candidates")
                : "not found";

        assertThat(found).isEqualTo(expected);
    }
}

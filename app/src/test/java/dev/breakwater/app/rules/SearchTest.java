package dev.breakwater.app.rules;

import static dev.breakwater.pipeline.fake.FakeWorld.NUMBER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.report.Submission;
import dev.breakwater.app.cases.CaseList;
import dev.breakwater.app.db.Window;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest extends OnFakeServer {
    private String wanted;

    @BeforeEach
    void investigateTwoCompanies() {
        wanted = server.investigate(
                new Submission("FR", NUMBER, null, null, null, "00471/PO-2027-Kestrel", null, List.of()));
        investigateOther("1950-01");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lanterne",
                "terne bl",
                "LanterneBleue",
                "Bleue Lanterne",
                "Lanterne Bleue SARL",
                "S.A. Lanterne Bleue",
                "The Lantérne Bleue Ltd",
                "kestrel",
                "PO-2027",
                "po 2027 kes",
                "0047",
                "471/PO",
                "990 000 010",
                "990 000 010 00019",
                "FR 13 990000010",
                "RCS Nantes 990 000 010"
            })
    void aCaseIsFoundAsPeopleWriteIt(String typed) {
        assertThat(found(typed)).containsExactly(wanted);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Lanterne Rouge", "Lanterne Boreal", "PO-2028", "990 000 028", "%", "_", "'"})
    void whatNoCaseHasFindsNothing(String typed) {
        assertThat(found(typed)).isEmpty();
    }

    @Test
    void anIdFindsItsCaseAndALongTextNone() {
        assertThat(found(wanted)).containsExactly(wanted);
        assertThat(found("word 1 ".repeat(2000))).isEmpty();
    }

    private List<String> found(String typed) {
        var filter = new CaseList.Filter(null, null, null, null, null, null, null, null, typed, null, null, null, null);
        return server.list.list(filter, new Window(null, null, null, 10)).items().stream()
                .map(CaseList.Summary::id)
                .toList();
    }
}

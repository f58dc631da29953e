package dev.breakwater.clients.lists;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.BirthDate;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadedListTest {
    /** Each row needs another of the index's ways to a name. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PERSON  | Bill Wrenfallow         | William Wrenfallow
            PERSON  | R. Velkhanov            | Radomir Ilyich Velkhanov
            PERSON  | Tobias Ashgnutely       | Tobias Ashgnovely
            PERSON  | Teng Hsiao-lan          | Deng Xiaolan
            PERSON  | Deng Xiaolan            | Teng Hsiao-lan
            PERSON  | Abdurrahman Zahrawani   | Abd al-Rahman al-Zahrawani
            PERSON  | فاطمة الزهراوي          | Fatima al-Zahrawi
            PERSON  | قاسم رضایی              | Qasem Rezaei
            PERSON  | Michail Chrodow         | Mikhail Khrodov
            COMPANY | Volktanor Corporation   | Volkpamor Corporation
            COMPANY | Volkhar                 | Volkhar (Hong Kong) Ltd
            COMPANY | Volkhar Hong Kong Group | Volkhar
            COMPANY | Limited Liability Copmany Volkhar | Volkhar LLC""")
    void theIndexLeadsToEveryKindOfMatch(Party.Kind kind, String given, String listed) {
        assertThat(hits(entry(kind, new ListEntry.Alias(listed, false)), kind, given, null))
                .hasSize(1);
    }

    @Test
    void aHitOnAWeakAliasRestsOnTheBirthDate() {
        ListEntry entry = entry(
                Party.Kind.PERSON,
                new ListEntry.Alias("Radomir Velkhanov", false),
                new ListEntry.Alias("Grey Heron", true));

        assertThat(hits(entry, Party.Kind.PERSON, "Grey Heron", "1964"))
                .singleElement()
                .extracting(Hit::restsOn)
                .isEqualTo(List.of(Subject.BIRTH_DATE));
        assertThat(hits(entry, Party.Kind.PERSON, "Radomir Velkhanov", "1964"))
                .singleElement()
                .extracting(Hit::restsOn)
                .isNull();
    }

    @Test
    void anEntryWithOnlyWeakNamesCanStillBeFound() {
        assertThat(hits(
                        entry(Party.Kind.COMPANY, new ListEntry.Alias("Grey Heron", true)),
                        Party.Kind.COMPANY,
                        "Grey Heron",
                        null))
                .hasSize(1);
    }

    private static ListEntry entry(Party.Kind kind, ListEntry.Alias... names) {
        return new ListEntry(
                "1",
                kind == Party.Kind.PERSON,
                List.of(names),
                List.of(),
                BirthDate.read("1964").stream().toList(),
                List.of());
    }

    private static Collection<Hit> hits(ListEntry entry, Party.Kind kind, String name, @Nullable String born) {
        return new LoadedList(OfficialList.UN, new OfficialList.Content(null, List.of(entry)), "")
                .hits(LoadedList.Query.of(new Subject(kind, List.of(name), born, null, null, null)));
    }
}

package dev.breakwater.pipeline.fake;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.report.Submission;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.Sources;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Every source and the clock, in memory. It starts with one clean French company, and all its companies are French. */
public final class FakeWorld {
    public static final String NUMBER = "990000010";
    public static final String NAME = "Lanterne Bleue SAS";
    public static final String DIRECTOR = "Apolline Verdurier";

    public final FakeClock clock = new FakeClock();
    public final List<FakeSource> all = new ArrayList<>();
    public final List<Consumer<FakeSource.Told>> listeners = new ArrayList<>();

    public final FakeDirectory register =
            new FakeDirectory(this, "registry-fr", Directory.Published.OFFICERS, Directory.Published.VAT_NUMBERS);
    public final FakeDirectory northData =
            new FakeDirectory(this, "northdata", Directory.Published.OFFICERS, Directory.Published.PROCEEDINGS);
    public final FakeLeiIndex gleif = new FakeLeiIndex(this);
    public final FakeVatRegister vies = new FakeVatRegister(this);
    public final FakeScreener openSanctions = new FakeScreener(this);
    public final FakeLists lists = new FakeLists(this);
    public final FakeMedia tavily = new FakeMedia(this, "tavily");
    public final FakeMedia gdelt = new FakeMedia(this, "gdelt");

    public FakeWorld() {
        found(NUMBER, NAME, person(DIRECTOR, "1968-01"));
        register.entry(NUMBER).vatNumber = "FR13" + NUMBER;
    }

    public static Party person(String name, String born) {
        String[] words = name.split(" ", 2);
        return Party.person(words[0], List.of(words[1]), "Director", born);
    }

    public static Submission byNumber(String number) {
        return new Submission("FR", number, null, null, null, null, null, List.of());
    }

    public static Submission byName(String name) {
        return new Submission("FR", null, name, null, null, null, null, List.of());
    }

    public static void set(FakeSource.Mode mode, FakeSource... sources) {
        Arrays.stream(sources).forEach(source -> source.mode = mode);
    }

    /** Enters a company in the register and at North Data. */
    public void found(String number, String name, Party... officers) {
        change(number, entry -> {
            entry.name = name;
            entry.officers.addAll(List.of(officers));
        });
    }

    /** Changes a company in the register and at North Data. */
    public void change(String number, Consumer<FakeDirectory.Entry> change) {
        change.accept(register.entry(number));
        change.accept(northData.entry(number));
    }

    public Sources sources() {
        return new Sources(
                List.of(register, northData),
                gleif,
                Map.of("FR", vies),
                List.of(openSanctions),
                lists,
                List.of(tavily, gdelt),
                null);
    }
}

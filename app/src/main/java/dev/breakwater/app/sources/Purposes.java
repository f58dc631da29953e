package dev.breakwater.app.sources;

import static java.util.stream.Collectors.joining;

import com.ibm.icu.util.ULocale;
import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.MediaSearch;
import dev.breakwater.api.source.Screener;
import dev.breakwater.api.source.Source;
import dev.breakwater.api.source.Sources;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** What each source is for, in words. It is read from the source's place among the others, so a new register needs none. */
final class Purposes {
    private Purposes() {}

    /** By the source's id. */
    static Map<String, String> of(Sources sources) {
        Map<String, String> purposes = new HashMap<>();
        BiConsumer<Source, String> add =
                (source, purpose) -> purposes.merge(source.id(), purpose, (first, next) -> first + " " + next);
        sources.directories().forEach(directory -> add.accept(directory, of(directory)));
        add.accept(
                sources.leiIndex(),
                "LEI records and parent companies. It also identifies a company that has an LEI, as the last resort.");
        sources.vatRegisters().values().stream()
                .limit(1)
                .forEach(register -> add.accept(register, "VAT numbers of the EU and Northern Ireland."));
        sources.screeningServices().forEach(service -> add.accept(service, of(service)));
        add.accept(sources.lists(), of(sources.lists()) + " The lists are downloaded, and searched on this server.");
        for (MediaSearch search : sources.media()) {
            add.accept(
                    search,
                    search.equals(sources.media().getFirst())
                            ? "Adverse media."
                            : "Adverse media, if the searches above give no answer.");
        }
        add.accept(sources.profiles(), "The company's LinkedIn page.");
        return purposes;
    }

    private static String of(Directory directory) {
        String where = Directory.isRegister(directory.id())
                ? ULocale.getDisplayCountry("und_" + directory.coveredCountry(), ULocale.ENGLISH)
                : "Any country, where no register answers";
        return Stream.of(
                        "identity and status",
                        directory.publishes().contains(Directory.Published.OFFICERS) ? "officers" : "no officers",
                        directory.publishes().contains(Directory.Published.PROCEEDINGS)
                                ? "insolvency"
                                : "no insolvency",
                        directory.searchesByName() ? "search by name" : "no search by name")
                .collect(joining(", ", where + ": ", "."));
    }

    private static String of(Screener screener) {
        return screener.covers().contains(Hit.Risk.POLITICAL)
                ? "Screens names for sanctions and political exposure."
                : "Screens names for sanctions, but not for political exposure.";
    }
}

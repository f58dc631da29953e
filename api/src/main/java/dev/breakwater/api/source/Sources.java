package dev.breakwater.api.source;

import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.identifier.Country;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Every source that an investigation may ask. Directories and media are in order of fallback; VAT registers by prefix. */
public record Sources(
        List<Directory> directories,
        LeiIndex leiIndex,
        Map<String, VatRegister> vatRegisters,
        List<Screener> screeningServices,
        HeldLists lists,
        List<MediaSearch> media,
        ProfileSource profiles) {

    public List<Directory> directoriesOf(Country country) {
        return directories.stream()
                .filter(directory -> directory.covers(country))
                .toList();
    }

    /** The outside services first, and then the lists. */
    public List<Screener> screenersOf(Hit.Risk risk) {
        return Stream.concat(screeningServices.stream(), Stream.of(lists).filter(HeldLists::isEnabled))
                .filter(screener -> screener.covers().contains(risk))
                .toList();
    }
}

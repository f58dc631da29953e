package dev.breakwater.api.source;

import java.util.List;
import java.util.Map;

/** Every source that an investigation may ask. Lists are in order of fallback; VAT registers are by prefix. */
public record Sources(
        List<Directory> directories,
        LeiIndex leiIndex,
        Map<String, VatRegister> vatRegisters,
        Screener screener,
        SanctionsLists lists,
        List<MediaSearch> media,
        ProfileSource profiles,
        StoredAnswers stored) {}

package dev.breakwater.api.source;

import java.util.List;

/** Every source that an investigation may ask. Lists are in order of fallback. */
public record Sources(
        List<Directory> directories,
        LeiIndex leiIndex,
        VatRegister vatRegister,
        Screener screener,
        List<MediaSearch> media,
        ProfileSource profiles,
        StoredAnswers stored) {}

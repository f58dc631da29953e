package dev.breakwater.pipeline;

import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.Report;
import dev.breakwater.pipeline.ask.Observations;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a pass starts from. A first pass, healing and a rerun differ only in the observations that they keep.
 *
 * @param previous the newest version, whose company, names and parties stand until a source replaces them
 * @param givenUp the breakers whose failures this case no longer retries
 */
public record CaseFile(
        InvestigationRequest request,
        Observations kept,
        @Nullable Report previous,
        Set<String> givenUp) {}

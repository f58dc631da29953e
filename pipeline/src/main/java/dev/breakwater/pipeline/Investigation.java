package dev.breakwater.pipeline;

import dev.breakwater.api.source.Attempt;
import dev.breakwater.pipeline.ask.QuestionRun;
import dev.breakwater.pipeline.judge.Draft;
import org.jspecify.annotations.Nullable;

/**
 * The result of one pass.
 *
 * @param listSearch the search of the held lists, which is made afresh in every pass and so is no kept observation
 */
public record Investigation(
        Draft draft, QuestionRun.Harvest harvest, @Nullable Attempt<?> listSearch) {}

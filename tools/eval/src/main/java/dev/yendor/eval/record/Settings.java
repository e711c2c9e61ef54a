package dev.yendor.eval.record;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that decides a run's result, and so may not change when it goes on. Each component is named for its option.
 *
 * @param model the models' names
 * @param suite null in someone else's contest, or with {@code games}
 * @param games the sets of a contest of one's own, as the API takes them
 * @param price one for each model, or none
 * @param param further fields of every request to a model
 * @param maxCalls for one game; null allows as many as it has turns
 * @param history how many earlier commands a prompt shows
 * @param prompt the prompt's version
 */
public record Settings(
        List<String> model,
        @Nullable String suite,
        @Nullable JsonNode games,
        List<Price> price,
        Map<String, Object> param,
        @Nullable Integer maxCalls,
        int history,
        String prompt) {
    public boolean makesContest() {
        return suite != null || games != null;
    }

    public @Nullable Price priceOf(String name) {
        return price.isEmpty() ? null : price.get(model.indexOf(name));
    }
}

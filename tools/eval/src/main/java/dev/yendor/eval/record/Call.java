package dev.yendor.eval.record;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One call of a model, which is a line of {@code transcripts.jsonl}.
 *
 * @param index the game's, in the contest
 * @param call counted from 1 in each game
 * @param turn that the game stood at
 * @param picture the path of the picture that went with the prompt
 * @param told why the call before this one changed nothing, if it did not
 * @param commands as they were read from the reply
 * @param notes those that the model has kept, after this call
 */
public record Call(
        String model,
        int index,
        String game,
        int call,
        int turn,
        String view,
        @Nullable String picture,
        @Nullable String told,
        String prompt,
        @Nullable String reasoning,
        String reply,
        boolean cutOff,
        List<String> commands,
        String notes,
        long inputTokens,
        long outputTokens,
        @Nullable Double cost,
        double seconds) {}

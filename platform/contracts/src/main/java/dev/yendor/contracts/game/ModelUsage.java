package dev.yendor.contracts.game;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import org.jspecify.annotations.Nullable;

/** What a language model spent on some commands, by its player's own word. */
public record ModelUsage(
        long inputTokens, long outputTokens, @Nullable Double cost) {
    public ModelUsage {
        if (inputTokens < 0 || outputTokens < 0 || cost != null && !(cost >= 0 && Double.isFinite(cost))) {
            throw new BadInputException(Fault.of("out-of-range", "Tokens and cost must be numbers from 0 up."));
        }
    }
}

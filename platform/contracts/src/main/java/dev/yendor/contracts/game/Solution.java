package dev.yendor.contracts.game;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A solver's answer.
 *
 * @param commands a shortest win; empty unless solved
 */
public record Solution(Outcome outcome, List<String> commands) {
    public static final Solution UNWINNABLE = new Solution(Outcome.UNWINNABLE, List.of());
    public static final Solution LIMIT = new Solution(Outcome.LIMIT, List.of());

    public enum Outcome {
        SOLVED,
        /** Proved: no commands win. */
        UNWINNABLE,
        /** The search was given up, and proves nothing. */
        LIMIT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Solution of(List<?> commands) {
        return new Solution(
                Outcome.SOLVED, commands.stream().map(Object::toString).toList());
    }

    /** The number of commands in a shortest win, if one was found. */
    public @Nullable Integer length() {
        return outcome == Outcome.SOLVED ? commands.size() : null;
    }
}

package dev.yendor.eval.record;

import static java.util.Objects.requireNonNullElse;

/** The sums over some calls. */
public record Spent(int calls, long inputTokens, long outputTokens, double cost) {
    public static final Spent NOTHING = new Spent(0, 0, 0, 0);

    public static Spent on(Call call) {
        return new Spent(1, call.inputTokens(), call.outputTokens(), requireNonNullElse(call.cost(), 0.0));
    }

    public Spent plus(Spent other) {
        return new Spent(
                calls + other.calls,
                inputTokens + other.inputTokens,
                outputTokens + other.outputTokens,
                cost + other.cost);
    }
}

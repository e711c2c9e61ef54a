package dev.yendor.eval.record;

/** What a million tokens cost, in any currency. */
public record Price(double input, double output) {
    public double of(long inputTokens, long outputTokens) {
        return (inputTokens * input + outputTokens * output) / 1e6;
    }
}

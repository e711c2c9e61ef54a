package dev.yendor.contest.score;

import dev.yendor.contracts.game.Baselines;
import org.jspecify.annotations.Nullable;

/**
 * How one game ended. Its figures are in units of 10⁻¹², so that a sum is exact, and the same in any order.
 *
 * @param points its score
 * @param progressPoints how near it came to the win
 */
public record Outcome(boolean won, long points, long progressPoints) {
    public static final Outcome LOST = lost(0);

    static final long FULL_POINTS = 1_000_000_000_000L;

    /**
     * A win scores {@code best / max(turns, best)}.
     *
     * @param best null if the solver found no win; the player's is then the best that is known
     */
    public static Outcome won(long turns, @Nullable Integer best) {
        return new Outcome(
                true,
                best == null || turns <= best ? FULL_POINTS : (best * FULL_POINTS + turns / 2) / turns,
                FULL_POINTS);
    }

    public static Outcome lost(double progress) {
        return new Outcome(false, 0, Math.round(progress * FULL_POINTS));
    }

    public static Outcome ofRandom(Baselines baselines) {
        return baselines.random() == null
                ? lost(baselines.randomProgress())
                : won(baselines.random(), baselines.best());
    }

    public static Outcome ofOracle(Baselines baselines, int maxTurns) {
        Integer best = baselines.best();
        return best == null || best > maxTurns ? lost(baselines.bestProgress()) : won(best, best);
    }

    /** From 0 to 1. */
    public double score() {
        return Estimate.rounded((double) points / FULL_POINTS);
    }

    /** From 0 to 1. */
    public double progress() {
        return Estimate.rounded((double) progressPoints / FULL_POINTS);
    }
}

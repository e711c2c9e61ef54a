package dev.yendor.contest.score;

import dev.yendor.contracts.random.SplitMix64;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/**
 * The paired permutation test. If two players are equally good, each game's difference might as well have had the other
 * sign. Flipping the signs of some games leaves the total as large as it was exactly when those games add up to nothing or
 * less, so the means of subsets of the games give both the p-value and, as Hartigan showed, an interval that agrees with it.
 */
final class SignFlips {
    /** Every subset is tried if at most so many games were not tied. Otherwise as many subsets are drawn, always the same. */
    private static final int EXACT_GAMES = 13;

    private static final int SUBSETS = 1 << EXACT_GAMES;

    /** The most subsets that may lie beyond an end of the 95% interval. */
    private static final int TAIL = SUBSETS / 40;

    private final double[] means = new double[SUBSETS];

    SignFlips(long[] differences) {
        long[] decided =
                LongStream.of(differences).filter(difference -> difference != 0).toArray();
        int tied = differences.length - decided.length;
        var random = new SplitMix64(0);
        // Subset 0 is the empty one, which stands for the games as they were.
        for (int subset = 1; subset < SUBSETS; subset++) {
            long sum = 0;
            long count = 0;
            long chosen = 0;
            for (int game = 0; game < decided.length; game++, chosen >>>= 1) {
                if (game % Long.SIZE == 0) {
                    chosen = decided.length <= EXACT_GAMES ? subset : random.nextLong();
                }
                sum += decided[game] * (chosen & 1);
                count += chosen & 1;
            }
            for (int left = tied; left > 0; left -= Long.SIZE) {
                count += Long.bitCount(random.nextLong() >>> Math.max(0, Long.SIZE - left));
            }
            means[subset] = Estimate.rounded((double) sum / Math.max(1, count) / Outcome.FULL_POINTS);
        }
        Arrays.sort(means);
    }

    /** Two-sided. */
    double p() {
        long below = DoubleStream.of(means).filter(mean -> mean <= 0).count();
        long above = DoubleStream.of(means).filter(mean -> mean >= 0).count();
        return Math.min(1, 2.0 * Math.min(below, above) / SUBSETS);
    }

    double low() {
        return means[TAIL];
    }

    double high() {
        return means[SUBSETS - 1 - TAIL];
    }
}

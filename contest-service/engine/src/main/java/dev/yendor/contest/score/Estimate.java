package dev.yendor.contest.score;

import java.util.List;

/**
 * A mean of figures from 0 to 1, and its 95% interval as {@code [low, high]}.
 *
 * <p>The usual normal interval has no width when every game scores alike, which would make ten wins in ten a certainty.
 * So the sample is first padded with imaginary games at 0 and at 1. For wins and losses alone, that is the interval of
 * Agresti and Coull.
 */
record Estimate(double mean, List<Double> interval) {
    static final double Z = 1.959963984540054;

    /** How many imaginary games score 0; as many score 1. */
    private static final double PADDING = Z * Z / 2;

    /** Games that were not played count, as zeros. */
    static Estimate of(long points, long squares, int games) {
        double sum = (double) points / Outcome.FULL_POINTS;
        double count = games + 2 * PADDING;
        double centre = (sum + PADDING) / count;
        double meanSquare = ((double) squares / Outcome.FULL_POINTS + PADDING) / count;
        double margin = Z * Math.sqrt((meanSquare - centre * centre) / count);
        return new Estimate(
                rounded(sum / games),
                List.of(rounded(Math.max(0, centre - margin)), rounded(Math.min(1, centre + margin))));
    }

    /** To nine places, which hides the rounding of points, so that equal scores tie. */
    static double rounded(double value) {
        return Math.round(value * 1e9) / 1e9;
    }
}

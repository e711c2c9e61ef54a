package dev.yendor.contest.score;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Two entries, paired by game. Since both met the same games, the luck of the deal cancels out.
 *
 * @param difference the first's mean less the second's
 * @param interval its 95% interval, which leaves out 0 exactly when {@code p} is below 0.05
 * @param p the chance that two equally good players would differ by as much
 * @param better in how many games the first did better, as {@code worse} is worse and {@code tied} the same
 */
public record Comparison(double difference, List<Double> interval, double p, int better, int worse, int tied) {
    /** Each array has a figure of the {@link Outcome} of every game of the contest, with 0 for one not played. */
    public static Comparison of(long[] first, long[] second) {
        int games = first.length;
        long[] differences = IntStream.range(0, games)
                .mapToLong(game -> first[game] - second[game])
                .toArray();
        int better = (int)
                LongStream.of(differences).filter(difference -> difference > 0).count();
        int worse = (int)
                LongStream.of(differences).filter(difference -> difference < 0).count();
        double sum = (double) LongStream.of(differences).sum() / Outcome.FULL_POINTS;
        double squares = LongStream.of(differences)
                .mapToDouble(points -> Math.pow((double) points / Outcome.FULL_POINTS, 2))
                .sum();

        // The test's own interval has no width when all differences are alike. So it is widened to the normal interval
        // of a
        // sample that is padded with one typical difference each way, though never across 0.
        double typicalSquare = better + worse == 0 ? 1 : squares / (better + worse);
        double centre = sum / (games + 2);
        double margin =
                Estimate.Z * Math.sqrt(((squares + 2 * typicalSquare) / (games + 2) - centre * centre) / (games + 2));
        var test = new SignFlips(differences);
        double low = widened(test.low(), Estimate.rounded(centre - margin));
        double high = 0 - widened(-test.high(), -Estimate.rounded(centre + margin));
        return new Comparison(
                Estimate.rounded(sum / games), List.of(low, high), test.p(), better, worse, games - better - worse);
    }

    private static double widened(double low, double padded) {
        return low > 0 && padded <= 0 ? low : Math.max(-1, Math.min(low, padded));
    }
}

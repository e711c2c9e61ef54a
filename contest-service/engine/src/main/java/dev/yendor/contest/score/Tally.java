package dev.yendor.contest.score;

/**
 * The sums over some finished games that a score, a progress and their intervals need.
 *
 * @param squares the sum of the squared scores, in the unit of {@code points}, as {@code progressSquares} is of progress
 */
public record Tally(int played, int won, long points, long squares, long progress, long progressSquares) {
    public static final Tally NONE = new Tally(0, 0, 0, 0, 0, 0);

    public static Tally of(Outcome outcome) {
        return new Tally(
                1,
                outcome.won() ? 1 : 0,
                outcome.points(),
                square(outcome.points()),
                outcome.progressPoints(),
                square(outcome.progressPoints()));
    }

    public Tally plus(Tally other) {
        return new Tally(
                played + other.played,
                won + other.won,
                points + other.points,
                squares + other.squares,
                progress + other.progress,
                progressSquares + other.progressSquares);
    }

    private static long square(long points) {
        return Math.round((double) points * points / Outcome.FULL_POINTS);
    }
}

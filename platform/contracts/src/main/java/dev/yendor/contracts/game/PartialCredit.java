package dev.yendor.contracts.game;

/** Follows one play of a game, and keeps how near it has come to the win. Published contests depend on these results. */
public final class PartialCredit {
    /** Only a win gets more. */
    private static final double MOST_WITHOUT_A_WIN = 0.99;

    private final double atStart;
    private double nearest;

    /** @param atStart the distance to the win before the first command, in any unit */
    public PartialCredit(double atStart) {
        this.atStart = atStart;
        nearest = atStart;
    }

    public void passed(double distance) {
        nearest = Math.min(nearest, distance);
    }

    /** The share of the first distance that was covered at the best moment. Covering it twice gains nothing. */
    public double progress(boolean won) {
        if (won) {
            return 1;
        }
        return nearest < atStart && Double.isFinite(atStart) ? Math.min(MOST_WITHOUT_A_WIN, 1 - nearest / atStart) : 0;
    }
}

package dev.yendor.contest.score;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A contest's results. Progress would tell a player what it cannot see, so it is absent until the contest has closed.
 *
 * @param items best first; equal scores share a rank, and stand in the order of entry
 */
public record Leaderboard(List<Standing> items, List<Baseline> baselines) {
    /** What an entry's row and a baseline's have in common. */
    public interface Row {
        String name();

        /** The games that have ended. */
        int played();

        int won();

        /** The mean over all the contest's games. */
        double score();

        /** The 95% interval of the score. */
        List<Double> interval();

        /** The mean over all the contest's games of the nearest that each came to a win. */
        @Nullable
        Double progress();

        @Nullable
        List<Double> progressInterval();

        List<KindScore> kinds();
    }

    /** An entry's row. */
    public record Standing(
            String entry,
            String name,
            int rank,
            int played,
            int won,
            double score,
            List<Double> interval,
            @Nullable Double progress,
            @Nullable List<Double> progressInterval,
            List<KindScore> kinds)
            implements Row {}

    /** @param name {@code oracle} or {@code random} */
    public record Baseline(
            String name,
            int played,
            int won,
            double score,
            List<Double> interval,
            @Nullable Double progress,
            @Nullable List<Double> progressInterval,
            List<KindScore> kinds)
            implements Row {}

    /** The same figures over the {@code games} that are of one game. */
    public record KindScore(
            String game,
            int games,
            int played,
            int won,
            double score,
            List<Double> interval,
            @Nullable Double progress) {}

    public boolean hasProgress() {
        return !baselines.isEmpty() && baselines.get(0).progress() != null;
    }
}

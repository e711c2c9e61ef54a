package dev.yendor.contest.score;

import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contest.score.Leaderboard.Baseline;
import dev.yendor.contest.score.Leaderboard.KindScore;
import dev.yendor.contest.score.Leaderboard.Standing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects tallies, and ranks the entries. The server and the verifier both make their leaderboard here. */
public final class Scoreboard {
    /** The baselines, which are tallied under these names as an entry is under its id. */
    public static final String ORACLE = "oracle";

    public static final String RANDOM = "random";

    private final int size;
    private final boolean showsProgress;
    private final Map<String, Integer> countsByKind;
    private final Map<String, Map<String, Tally>> tallies = new HashMap<>();

    private record Ranked(String entry, Baseline figures) {}

    public Scoreboard(Lineup lineup, boolean showsProgress) {
        this.showsProgress = showsProgress;
        size = lineup.size();
        countsByKind = lineup.countsByKind();
    }

    public void add(String player, String kind, Tally tally) {
        tallies.computeIfAbsent(player, unseen -> new HashMap<>()).merge(kind, tally, Tally::plus);
    }

    /** @param names of every entry, by its id; ids sort by age */
    public Leaderboard rank(Map<String, String> names) {
        List<Ranked> order = names.entrySet().stream()
                .map(entry -> new Ranked(entry.getKey(), figures(entry.getKey(), entry.getValue())))
                .sorted(Comparator.comparingDouble((Ranked row) -> -row.figures.score())
                        .thenComparing(Ranked::entry))
                .toList();
        List<Standing> items = new ArrayList<>();
        for (Ranked next : order) {
            Baseline row = next.figures;
            Standing above = items.isEmpty() ? null : items.get(items.size() - 1);
            int rank = above != null && above.score() == row.score() ? above.rank() : items.size() + 1;
            items.add(new Standing(
                    next.entry,
                    row.name(),
                    rank,
                    row.played(),
                    row.won(),
                    row.score(),
                    row.interval(),
                    row.progress(),
                    row.progressInterval(),
                    row.kinds()));
        }
        return new Leaderboard(items, List.of(figures(ORACLE, ORACLE), figures(RANDOM, RANDOM)));
    }

    private Baseline figures(String player, String name) {
        Map<String, Tally> byKind = tallies.getOrDefault(player, Map.of());
        List<KindScore> kinds = new ArrayList<>();
        countsByKind.forEach((kind, games) -> {
            Tally tally = byKind.getOrDefault(kind, Tally.NONE);
            Estimate score = Estimate.of(tally.points(), tally.squares(), games);
            Double progress = showsProgress
                    ? Estimate.of(tally.progress(), tally.progressSquares(), games)
                            .mean()
                    : null;
            kinds.add(
                    new KindScore(kind, games, tally.played(), tally.won(), score.mean(), score.interval(), progress));
        });
        Tally all = byKind.values().stream().reduce(Tally.NONE, Tally::plus);
        Estimate score = Estimate.of(all.points(), all.squares(), size);
        Estimate progress = Estimate.of(all.progress(), all.progressSquares(), size);
        return new Baseline(
                name,
                all.played(),
                all.won(),
                score.mean(),
                score.interval(),
                showsProgress ? progress.mean() : null,
                showsProgress ? progress.interval() : null,
                kinds);
    }
}

package dev.yendor.eval.report;

import static java.util.Objects.requireNonNull;

import dev.yendor.contest.score.Comparison;
import dev.yendor.contest.score.Leaderboard;
import dev.yendor.eval.record.Price;
import dev.yendor.eval.record.Settings;
import dev.yendor.eval.record.Spent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@code summary.json}.
 *
 * @param entries best first
 * @param baselines none in someone else's contest
 */
public record Summary(
        List<Entry> entries,
        List<Leaderboard.Baseline> baselines,
        List<Pair> comparisons,
        Settings settings,
        String yendor) {
    /** A model's row. {@code cost} is absent if no price was given. */
    public record Entry(
            String model,
            int played,
            int won,
            double score,
            List<Double> interval,
            @Nullable Double progress,
            @Nullable List<Double> progressInterval,
            int calls,
            long inputTokens,
            long outputTokens,
            @Nullable Double cost,
            List<Leaderboard.KindScore> kinds)
            implements Leaderboard.Row {
        public static Entry of(String model, Leaderboard.Row row, Spent spent, @Nullable Price price) {
            return new Entry(
                    model,
                    row.played(),
                    row.won(),
                    row.score(),
                    row.interval(),
                    row.progress(),
                    row.progressInterval(),
                    spent.calls(),
                    spent.inputTokens(),
                    spent.outputTokens(),
                    price == null ? null : price.of(spent.inputTokens(), spent.outputTokens()),
                    row.kinds());
        }

        @Override
        public String name() {
            return model;
        }
    }

    /** The paired comparisons of model {@code a} less model {@code b}. */
    public record Pair(String a, String b, Comparison score, Comparison progress) {}

    /** The main table, as cells with the titles first. */
    public List<List<String>> table() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(
                "Model", "Played", "Won", "Score (95%)", "Progress (95%)", "Calls", "Tokens in", "Tokens out", "Cost"));
        for (Entry entry : entries) {
            rows.add(row(
                    entry.model,
                    entry,
                    whole(entry.calls),
                    whole(entry.inputTokens),
                    whole(entry.outputTokens),
                    entry.cost == null ? "" : String.format(Locale.ROOT, "%.4f", entry.cost)));
        }
        baselines.forEach(baseline -> rows.add(row("(" + baseline.name() + ")", baseline, "", "", "", "")));
        return rows;
    }

    /** That table for a terminal. */
    public String text() {
        List<List<String>> rows = table();
        String format = IntStream.range(0, rows.get(0).size())
                .mapToObj(column -> (column == 0 ? "%-" : "%")
                        + rows.stream()
                                .mapToInt(row -> row.get(column).length())
                                .max()
                                .orElseThrow() + "s")
                .collect(Collectors.joining("  "));
        return rows.stream()
                .map(row -> format.formatted(row.toArray()).stripTrailing() + "\n")
                .collect(Collectors.joining());
    }

    private static List<String> row(String name, Leaderboard.Row row, String... spent) {
        String progress =
                row.progress() == null ? "" : estimate(row.progress(), requireNonNull(row.progressInterval()));
        return Stream.concat(
                        Stream.of(
                                name,
                                whole(row.played()),
                                whole(row.won()),
                                estimate(row.score(), row.interval()),
                                progress),
                        Stream.of(spent))
                .toList();
    }

    static String estimate(double mean, List<Double> interval) {
        return String.format(Locale.ROOT, "%.3f (%.2f to %.2f)", mean, interval.get(0), interval.get(1));
    }

    static String whole(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}

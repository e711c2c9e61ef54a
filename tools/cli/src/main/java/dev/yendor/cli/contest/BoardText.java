package dev.yendor.cli.contest;

import dev.yendor.contest.score.Leaderboard;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** A leaderboard as a table for a terminal, with a column for each kind of game if there are several. */
public final class BoardText {
    private BoardText() {}

    public static String of(Leaderboard board) {
        int width = board.items().stream().mapToInt(row -> row.name().length()).reduce("(random)".length(), Math::max);
        String start = "%4s  %-" + width + "s  %6s  %5s  %5s  %-14s";
        List<Leaderboard.KindScore> kinds = board.baselines().get(0).kinds();
        var text = new StringBuilder(start.formatted("RANK", "NAME", "PLAYED", "WON", "SCORE", "95% INTERVAL"));
        text.append(board.hasProgress() ? "  PROGRESS" : "");
        endRow(text, kinds, kind -> kind.game().toUpperCase(Locale.ROOT));
        for (Leaderboard.Row row : Stream.<Leaderboard.Row>concat(board.items().stream(), board.baselines().stream())
                .toList()) {
            String rank = row instanceof Leaderboard.Standing standing ? String.valueOf(standing.rank()) : "";
            String name = rank.isEmpty() ? "(" + row.name() + ")" : row.name();
            text.append(
                    start.formatted(rank, name, row.played(), row.won(), figure(row.score()), range(row.interval())));
            text.append(row.progress() == null ? "" : "  %8s".formatted(figure(row.progress())));
            endRow(text, row.kinds(), kind -> figure(kind.score()));
        }
        return text.toString().replaceAll("(?m) +$", "");
    }

    static String figure(double value) {
        return String.format(Locale.ROOT, "%.3f", value);
    }

    static String range(List<Double> interval) {
        return figure(interval.get(0)) + " to " + figure(interval.get(1));
    }

    private static void endRow(
            StringBuilder text, List<Leaderboard.KindScore> kinds, Function<Leaderboard.KindScore, String> cell) {
        if (kinds.size() > 1) {
            kinds.forEach(
                    kind -> text.append(("  %" + Math.max(5, kind.game().length()) + "s").formatted(cell.apply(kind))));
        }
        text.append('\n');
    }
}

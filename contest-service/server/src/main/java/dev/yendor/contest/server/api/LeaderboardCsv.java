package dev.yendor.contest.server.api;

import static java.util.Objects.requireNonNull;

import dev.yendor.contest.score.Leaderboard;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** A leaderboard for a spreadsheet: a row for each entry, and then one with no rank for each baseline. */
final class LeaderboardCsv {
    /** What makes a spreadsheet take a cell for a formula, in ASCII and in the full-width forms. */
    private static final String FORMULA_STARTS = "=+-@\uFF1D\uFF0B\uFF0D\uFF20";

    private LeaderboardCsv() {}

    static String of(Leaderboard board) {
        var text = new StringBuilder();
        try (var csv = new CSVPrinter(text, CSVFormat.RFC4180)) {
            List<String> header =
                    new ArrayList<>(List.of("rank", "name", "entry", "played", "won", "score", "low", "high"));
            for (Leaderboard.KindScore kind : board.baselines().get(0).kinds()) {
                header.addAll(List.of(kind.game() + " score", kind.game() + " low", kind.game() + " high"));
            }
            if (board.hasProgress()) {
                header.addAll(List.of("progress", "progress low", "progress high"));
                board.baselines().get(0).kinds().forEach(kind -> header.add(kind.game() + " progress"));
            }
            csv.printRecord(header);
            for (Leaderboard.Standing row : board.items()) {
                print(csv, List.of(row.rank(), asText(row.name()), row.entry()), row);
            }
            for (Leaderboard.Baseline row : board.baselines()) {
                print(csv, List.of("", row.name(), ""), row);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void print(CSVPrinter csv, List<?> start, Leaderboard.Row row) throws IOException {
        List<Object> cells = new ArrayList<>(start);
        cells.addAll(List.of(row.played(), row.won()));
        cells.addAll(figures(row.score(), row.interval()));
        row.kinds().forEach(kind -> cells.addAll(figures(kind.score(), kind.interval())));
        if (row.progress() != null) {
            cells.addAll(figures(row.progress(), requireNonNull(row.progressInterval())));
            row.kinds().forEach(kind -> cells.addAll(figures(requireNonNull(kind.progress()), List.of())));
        }
        csv.printRecord(cells);
    }

    private static List<String> figures(double score, List<Double> interval) {
        return Stream.concat(Stream.of(score), interval.stream())
                .map(figure -> BigDecimal.valueOf(figure).stripTrailingZeros().toPlainString())
                .toList();
    }

    /** Also after a semicolon, where a spreadsheet in many locales begins a new cell. */
    private static String asText(String name) {
        return name.replaceAll("(^|;)(?=[\\s\"]*[" + Pattern.quote(FORMULA_STARTS) + "])", "$1'");
    }
}

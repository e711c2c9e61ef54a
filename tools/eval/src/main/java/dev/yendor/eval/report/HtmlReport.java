package dev.yendor.eval.report;

import static java.util.Objects.requireNonNull;

import dev.yendor.contest.score.Comparison;
import dev.yendor.contest.score.Leaderboard;
import dev.yendor.contest.score.Outcome;
import dev.yendor.eval.record.Call;
import dev.yendor.eval.record.RunFolder;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a run as one page that needs no other file and runs no script. Games are added one by one, so none is held. */
public final class HtmlReport {
    private static final String HEAD = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
            <title>Models at play</title>
            <style>
            :root { color-scheme: light dark; --line: #8884; --accent: #3b78d8; }
            body { font: 15px/1.5 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem; }
            .wide { overflow-x: auto; }
            table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
            th, td { padding: .3rem .7rem; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap; }
            th:first-child, td:first-child { text-align: left; }
            svg { max-width: 45rem; fill: currentColor; font-size: 12px; overflow: visible; }
            svg circle { fill: var(--accent); }
            .rule { stroke: var(--line); }
            .interval { stroke: var(--accent); stroke-width: 2; }
            summary { cursor: pointer; }
            .game { border-bottom: 1px solid var(--line); padding: .3rem 0; }
            .call { display: flex; flex-wrap: wrap; gap: 0 1.5rem; padding: .6rem 0; border-top: 1px solid var(--line); }
            .call > div { flex: 1 1 22rem; min-width: 0; }
            pre { margin: .3rem 0; font-size: 13px; }
            .view { overflow-x: auto; line-height: 1.15; }
            .reply { white-space: pre-wrap; overflow-wrap: anywhere; }
            small { opacity: .7; }
            </style>
            <h1>Models at play</h1>
            """;

    private final Writer out;

    public HtmlReport(Writer out, Summary summary) throws IOException {
        this.out = out;
        out.write(HEAD + Html.table(summary.table()));
        out.write(
                "<p><small>A win scores the turns of the best win divided by its own. Progress is the nearest that a game came to its win, from 0 to 1. Both are means over all games.</small></p>\n");
        out.write("<h2>Each game</h2>\n<p><small>The score, and then the progress.</small></p>\n"
                + Html.table(byGame(summary)));
        out.write(CostChart.of("Score against cost", summary.entries(), Summary.Entry::score, Summary.Entry::interval));
        if (summary.entries().get(0).progress() != null) {
            out.write(CostChart.of(
                    "Progress against cost",
                    summary.entries(),
                    entry -> requireNonNull(entry.progress()),
                    entry -> requireNonNull(entry.progressInterval())));
        }
        if (!summary.comparisons().isEmpty()) {
            out.write("<h2>Paired comparisons</h2>\n" + Html.table(comparisons(summary)));
            out.write(
                    "<p><small>A <i>p</i> below 0.05 tells two models apart. It makes no allowance for comparing many pairs.</small></p>\n");
        }
        out.write("<h2>Settings</h2>\n"
                + Html.pre(
                        "reply",
                        "Yendor " + summary.yendor() + " " + RunFolder.JSON.writeValueAsString(summary.settings())));
    }

    private static List<List<String>> byGame(Summary summary) {
        List<Leaderboard.Row> players = Stream.<Leaderboard.Row>concat(
                        summary.entries().stream(), summary.baselines().stream())
                .toList();
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(
                        Stream.of("Game", "Count"),
                        players.stream()
                                .map(player ->
                                        player instanceof Summary.Entry ? player.name() : "(" + player.name() + ")"))
                .toList());
        List<Leaderboard.KindScore> kinds = players.get(0).kinds();
        for (int i = 0; i < kinds.size(); i++) {
            List<String> row = new ArrayList<>(
                    List.of(kinds.get(i).game(), Summary.whole(kinds.get(i).games())));
            for (Leaderboard.Row player : players) {
                Leaderboard.KindScore kind = player.kinds().get(i);
                row.add(figure(kind.score()) + (kind.progress() == null ? "" : " · " + figure(kind.progress())));
            }
            rows.add(row);
        }
        return rows;
    }

    private static List<List<String>> comparisons(Summary summary) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Models", "By", "Difference (95%)", "p", "Better", "Worse", "Tied"));
        for (Summary.Pair pair : summary.comparisons()) {
            rows.add(comparison(pair, "score", pair.score()));
            rows.add(comparison(pair, "progress", pair.progress()));
        }
        return rows;
    }

    private static List<String> comparison(Summary.Pair pair, String by, Comparison paired) {
        return List.of(
                pair.a() + " less " + pair.b(),
                by,
                Summary.estimate(paired.difference(), paired.interval()),
                String.format(Locale.ROOT, "%.2g", paired.p()),
                Summary.whole(paired.better()),
                Summary.whole(paired.worse()),
                Summary.whole(paired.tied()));
    }

    public void beginModel(String model) throws IOException {
        out.write("<h2>The games of " + Html.text(model) + "</h2>\n");
    }

    public void beginGame(int index, String game, int turns, int calls, Outcome outcome, boolean hasProgress)
            throws IOException {
        String result = outcome.won()
                ? "won, score " + figure(outcome.score())
                : "lost" + (hasProgress ? ", progress " + figure(outcome.progress()) : "");
        out.write("<details class=\"game\"><summary>" + index + ". " + Html.text(game) + ": " + result
                + " <small>(turns: " + turns + ", calls: " + calls + ")</small></summary>\n");
    }

    public void addCall(Call call, byte @Nullable [] png) throws IOException {
        out.write("<div class=\"call\">" + position("Turn " + call.turn(), call.view(), png) + "<div><small>Call "
                + call.call() + ": " + Summary.whole(call.inputTokens()) + " tokens in, "
                + Summary.whole(call.outputTokens()) + " out</small>\n");
        if (call.told() != null) {
            out.write("<p><small>The call before played nothing. " + Html.text(call.told()) + "</small></p>\n");
        }
        if (call.reasoning() != null) {
            out.write("<details><summary>Reasoning</summary>" + Html.pre("reply", call.reasoning()) + "</details>\n");
        }
        out.write(Html.pre("reply", call.reply()) + "</div></div>\n");
    }

    public void endGame(String view, byte @Nullable [] png) throws IOException {
        out.write("<div class=\"call\">" + position("The end", view, png) + "</div></details>\n");
    }

    public void finish() throws IOException {
        out.write("</html>\n");
        out.flush();
    }

    private static String position(String title, String view, byte @Nullable [] png) throws IOException {
        return "<div><small>" + title + "</small><br>\n" + (png == null ? "" : Html.picture(png))
                + Html.pre("view", view) + "</div>\n";
    }

    private static String figure(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }
}

package dev.yendor.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.command.WholeFile;
import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contest.score.Leaderboard;
import dev.yendor.contest.score.Outcome;
import dev.yendor.contest.score.Scoreboard;
import dev.yendor.contest.score.Tally;
import dev.yendor.eval.record.Call;
import dev.yendor.eval.record.RunFolder;
import dev.yendor.eval.report.HtmlReport;
import dev.yendor.eval.report.Summary;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gathers a finished run's figures, and writes its files. */
record Results(RunFolder folder, List<Entrant> entrants) {
    /** @param own null in someone else's contest, whose leaderboard an entry cannot read */
    Summary write(@Nullable OwnContest own) throws IOException {
        Leaderboard board = own == null ? boardOfOne(entrants.get(0)) : own.close(folder.resolve("bundle.jsonl"));
        List<Entrant> ranked = board.items().stream()
                .flatMap(row ->
                        entrants.stream().filter(entrant -> entrant.entry().id().equals(row.entry())))
                .toList();
        List<Summary.Entry> rows = new ArrayList<>();
        List<Summary.Pair> pairs = new ArrayList<>();
        for (int rank = 0; rank < ranked.size(); rank++) {
            Entrant entrant = ranked.get(rank);
            String model = entrant.model();
            rows.add(Summary.Entry.of(
                    model,
                    board.items().get(rank),
                    folder.transcripts().spentBy(model),
                    folder.run().settings().priceOf(model)));
            for (Entrant other : ranked.subList(rank + 1, ranked.size())) {
                OwnContest contest = requireNonNull(own);
                pairs.add(new Summary.Pair(
                        model,
                        other.model(),
                        contest.compare(entrant, other, "score"),
                        contest.compare(entrant, other, "progress")));
            }
        }
        var summary = new Summary(
                rows,
                own == null ? List.of() : board.baselines(),
                pairs,
                folder.run().settings(),
                folder.run().yendor());
        folder.write("summary.json", summary);
        WholeFile.write(folder.resolve("report.html"), out -> {
            var report = new HtmlReport(new OutputStreamWriter(out, UTF_8), summary);
            for (Entrant entrant : ranked) {
                report.beginModel(entrant.model());
                for (Replies.EntryGame game : entrant.games()) {
                    addGame(report, entrant, game);
                }
            }
            report.finish();
        });
        return summary;
    }

    private void addGame(HtmlReport report, Entrant entrant, Replies.EntryGame game) throws IOException {
        String url = game.url();
        if (url == null) {
            return;
        }
        Replies.StoredGame end = entrant.server().get(url, Replies.StoredGame.class);
        List<Call> calls = folder.transcripts().of(entrant.model(), game.index());
        report.beginGame(
                game.index(), game.game(), end.turn(), calls.size(), outcome(end, game), game.progress() != null);
        for (Call call : calls) {
            report.addCall(call, call.picture() == null ? null : entrant.picture(call.picture()));
        }
        boolean isSeen = !calls.isEmpty() && calls.get(0).picture() != null;
        report.endGame(end.viewAndCaption(), isSeen ? entrant.picture(Entrant.picturePath(url, end.turn())) : null);
    }

    /** The entry's own row, as its organiser's board has it. It has progress once the contest has closed. */
    private static Leaderboard boardOfOne(Entrant entrant) throws IOException {
        List<Replies.EntryGame> games = entrant.games();
        List<GameSet> sets = games.stream()
                .collect(Collectors.groupingBy(Replies.EntryGame::game, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(kind -> new GameSet(kind.getKey(), "{}", kind.getValue().intValue(), 1))
                .toList();
        var board = new Scoreboard(new Lineup(sets), games.stream().anyMatch(game -> game.progress() != null));
        for (Replies.EntryGame game : games) {
            if (game.url() != null) {
                board.add(
                        entrant.entry().id(),
                        game.game(),
                        Tally.of(outcome(entrant.server().get(game.url(), Replies.StoredGame.class), game)));
            }
        }
        return board.rank(Map.of(entrant.entry().id(), entrant.model()));
    }

    private static Outcome outcome(Replies.StoredGame end, Replies.EntryGame game) {
        Replies.Score score = end.score();
        return score == null
                ? Outcome.lost(requireNonNullElse(game.progress(), 0.0))
                : Outcome.won(score.turns(), score.optimal() != null ? score.optimal() : score.reference());
    }
}

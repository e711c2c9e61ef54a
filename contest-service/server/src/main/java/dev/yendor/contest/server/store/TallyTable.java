package dev.yendor.contest.server.store;

import dev.yendor.contest.score.Leaderboard;
import dev.yendor.contest.score.Scoreboard;
import dev.yendor.contest.score.Tally;
import org.jdbi.v3.core.Handle;

/** The SQL of the sums behind a leaderboard, on one connection. */
public record TallyTable(Handle sql) {
    /** A row. */
    public record Sums(
            String player,
            String kind,
            int played,
            int won,
            long points,
            long squares,
            long progress,
            long progressSquares) {}

    /** @param player an entry's id, or a baseline's name */
    public void add(String contest, String player, String kind, Tally tally) {
        sql.execute(
                """
                INSERT INTO tally (contest_id, player, kind, played, won, points, squares, progress, progress_squares)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (contest_id, player, kind) DO UPDATE
                SET played = tally.played + excluded.played, won = tally.won + excluded.won,
                    points = tally.points + excluded.points, squares = tally.squares + excluded.squares,
                    progress = tally.progress + excluded.progress,
                    progress_squares = tally.progress_squares + excluded.progress_squares
                """,
                contest,
                player,
                kind,
                tally.played(),
                tally.won(),
                tally.points(),
                tally.squares(),
                tally.progress(),
                tally.progressSquares());
    }

    public void clear(String contest, String player) {
        sql.execute("DELETE FROM tally WHERE contest_id = ? AND player = ?", contest, player);
    }

    public Leaderboard leaderboard(Contest contest) {
        var board = new Scoreboard(contest.lineup(), contest.showsProgress());
        sql.select(
                        "SELECT player, kind, played, won, points, squares, progress, progress_squares FROM tally WHERE contest_id = ?",
                        contest.id())
                .mapTo(Sums.class)
                .forEach(row -> board.add(
                        row.player,
                        row.kind,
                        new Tally(row.played, row.won, row.points, row.squares, row.progress, row.progressSquares)));
        return board.rank(new EntryTable(sql).names(contest.id()));
    }
}

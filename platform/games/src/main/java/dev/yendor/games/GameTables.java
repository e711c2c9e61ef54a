package dev.yendor.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.http.ProblemException;
import dev.yendor.runtime.Json;
import dev.yendor.store.StaleException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The journal's SQL, on one connection. */
final class GameTables {
    /** Of the newest migration. */
    static final int VERSION = 3;

    private static final String COLUMNS =
            "g.id, g.owner, terms, status, turn, won_at, hints_used, state, snapshot, commands";

    private final Handle sql;

    GameTables(Handle sql) {
        this.sql = sql;
    }

    /** Someone else's game is not found either. */
    StoredGame get(String owner, String id) {
        return sql.select("SELECT " + COLUMNS + " FROM game g WHERE id = ? AND owner = ?", id, owner)
                .map((row, context) -> read(row))
                .findOne()
                .orElseThrow(() -> missing(id));
    }

    String setup(String id) {
        return sql.select("SELECT setup FROM game_setup WHERE game_id = ?", id)
                .map((row, context) -> new String(row.getBytes(1), UTF_8))
                .findOne()
                .orElseThrow(() -> missing(id));
    }

    JournalPage page(String id, int number) {
        return sql.select("SELECT snapshot, commands FROM game_page WHERE game_id = ? AND page = ?", id, number)
                .map((row, context) -> new JournalPage(row.getString(1), row.getString(2)))
                .findOne()
                .orElseThrow(() -> missing(id));
    }

    /** Newest first. */
    List<StoredGame> list(String owner, GameFilter filter, @Nullable String before, int count) {
        String tag = filter.tag();
        GameStatus status = filter.status();
        Boolean forks = filter.forks();
        String id = tag == null ? "g.id" : "t.game_id";
        String query = "SELECT " + COLUMNS
                + (tag == null
                        ? " FROM game g WHERE g.owner = :owner"
                        : " FROM game_tag t JOIN game g ON g.id = t.game_id WHERE t.owner = :owner AND t.tag = :tag")
                + (status == null ? "" : " AND status = :status")
                // A quote inside a tag is escaped, so only the field itself can match.
                + (forks == null ? "" : " AND terms " + (forks ? "" : "NOT ") + "LIKE '%\"forkedFrom\":%'")
                + (before == null ? "" : " AND " + id + " < :before")
                + " ORDER BY " + id + " DESC LIMIT :count";
        return sql.createQuery(query)
                .bind("owner", owner)
                .bind("tag", tag)
                .bind("status", status)
                .bind("before", before)
                .bind("count", count)
                .map((row, context) -> read(row))
                .list();
    }

    void insert(StoredGame game, String setup) {
        sql.execute(
                "INSERT INTO game (id, owner, terms, status, turn, won_at, hints_used, state, snapshot, commands) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                game.id(),
                game.owner(),
                Json.text(game.settings()),
                game.status().name(),
                game.turn(),
                game.wonAt(),
                game.hintsUsed(),
                game.state(),
                game.openPage().snapshot(),
                game.openPage().commands());
        sql.execute("INSERT INTO game_setup (game_id, setup) VALUES (?, ?)", game.id(), setup.getBytes(UTF_8));
        for (String tag : game.settings().tags()) {
            sql.execute("INSERT INTO game_tag (game_id, owner, tag) VALUES (?, ?, ?)", game.id(), game.owner(), tag);
        }
    }

    /**
     * Leaves the status alone unless it changed, since setting it makes SQLite rewrite its index entry.
     *
     * @throws StaleException if the game is no longer as it was before
     */
    void update(StoredGame before, StoredGame game) {
        int rows = sql.execute(
                "UPDATE game SET turn = ?, state = ?, snapshot = ?, commands = ? WHERE id = ? AND turn = ? AND status = ?",
                game.turn(),
                game.state(),
                game.openPage().snapshot(),
                game.openPage().commands(),
                game.id(),
                before.turn(),
                before.status().name());
        if (rows == 0) {
            throw new StaleException();
        }
        if (game.status() != before.status()) {
            sql.execute(
                    "UPDATE game SET status = ?, won_at = ? WHERE id = ?",
                    game.status().name(),
                    game.wonAt(),
                    game.id());
        }
    }

    void countHint(String id) {
        sql.execute("UPDATE game SET hints_used = hints_used + 1 WHERE id = ?", id);
    }

    void addPage(String id, int number, JournalPage page) {
        sql.execute(
                "INSERT INTO game_page (game_id, page, snapshot, commands) VALUES (?, ?, ?, ?)",
                id,
                number,
                page.snapshot(),
                page.commands());
    }

    /** Gives a fork the full pages before its turn. */
    void copyPages(String from, StoredGame fork) {
        sql.execute(
                "INSERT INTO game_page (game_id, page, snapshot, commands) SELECT ?, page, snapshot, commands FROM game_page WHERE game_id = ? AND page < ?",
                fork.id(),
                from,
                fork.turn() / JournalPage.TURNS);
    }

    void delete(StoredGame game) {
        sql.execute("DELETE FROM game WHERE id = ?", game.id());
    }

    static ProblemException missing(String id) {
        return ProblemException.notFound("game", id);
    }

    private static StoredGame read(ResultSet row) throws SQLException {
        return new StoredGame(
                row.getString("id"),
                row.getString("owner"),
                Json.read(row.getString("terms"), GameSettings.class),
                GameStatus.valueOf(row.getString("status")),
                row.getInt("turn"),
                row.getObject("won_at") == null ? null : row.getInt("won_at"),
                row.getInt("hints_used"),
                row.getString("state"),
                new JournalPage(row.getString("snapshot"), row.getString("commands")));
    }
}

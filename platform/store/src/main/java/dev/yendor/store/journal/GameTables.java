package dev.yendor.store.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.http.Json;
import dev.yendor.http.ProblemException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The journal's SQL, on one connection. */
final class GameTables {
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
    List<StoredGame> list(
            String owner, @Nullable String tag, @Nullable GameStatus status, @Nullable String before, int count) {
        String id = tag == null ? "g.id" : "t.game_id";
        String query = "SELECT " + COLUMNS
                + (tag == null
                        ? " FROM game g WHERE g.owner = :owner"
                        : " FROM game_tag t JOIN game g ON g.id = t.game_id WHERE t.owner = :owner AND t.tag = :tag")
                + (status == null ? "" : " AND status = :status")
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

    /** Returns how many games the owner has with this one. */
    int insert(StoredGame game, String setup) {
        sql.execute(
                "INSERT INTO game (id, owner, terms, status, turn, won_at, hints_used, state, snapshot, commands) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                game.id(),
                game.owner(),
                Json.text(game.terms()),
                game.status().name(),
                game.turn(),
                game.wonAt(),
                game.hintsUsed(),
                game.state(),
                game.openPage().snapshot(),
                game.openPage().commands());
        sql.execute("INSERT INTO game_setup (game_id, setup) VALUES (?, ?)", game.id(), setup.getBytes(UTF_8));
        for (String tag : game.terms().tags()) {
            sql.execute("INSERT INTO game_tag (game_id, owner, tag) VALUES (?, ?, ?)", game.id(), game.owner(), tag);
        }
        sql.execute(
                "INSERT INTO game_count (owner, games) VALUES (?, 1) ON CONFLICT (owner) DO UPDATE SET games = game_count.games + 1",
                game.owner());
        return sql.select("SELECT games FROM game_count WHERE owner = ?", game.owner())
                .mapTo(int.class)
                .one();
    }

    /** Leaves the status alone unless it changed, since setting it makes SQLite rewrite its index entry. */
    void update(StoredGame before, StoredGame game) {
        sql.execute(
                "UPDATE game SET turn = ?, hints_used = ?, state = ?, snapshot = ?, commands = ? WHERE id = ?",
                game.turn(),
                game.hintsUsed(),
                game.state(),
                game.openPage().snapshot(),
                game.openPage().commands(),
                game.id());
        if (game.status() != before.status()) {
            sql.execute(
                    "UPDATE game SET status = ?, won_at = ? WHERE id = ?",
                    game.status().name(),
                    game.wonAt(),
                    game.id());
        }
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
        sql.execute("UPDATE game_count SET games = games - 1 WHERE owner = ?", game.owner());
    }

    static ProblemException missing(String id) {
        return ProblemException.notFound("game", id);
    }

    private static StoredGame read(ResultSet row) throws SQLException {
        return new StoredGame(
                row.getString("id"),
                row.getString("owner"),
                Json.read(row.getString("terms"), Terms.class),
                GameStatus.valueOf(row.getString("status")),
                row.getInt("turn"),
                row.getObject("won_at") == null ? null : row.getInt("won_at"),
                row.getInt("hints_used"),
                row.getString("state"),
                new JournalPage(row.getString("snapshot"), row.getString("commands")));
    }
}

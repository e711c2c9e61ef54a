package dev.yendor.contest.server.store;

import dev.yendor.contest.score.Outcome;
import dev.yendor.contracts.game.PlayerNote;
import dev.yendor.runtime.Json;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The SQL of the games that entries were dealt, on one connection. Writers hold the entry's lock. */
public record EntryGameTable(Handle sql) {
    private static final String SELECT = "SELECT game_index, game_id, status, points, progress FROM entry_game WHERE ";

    /** A game as closing left it. */
    public record Settled(
            int gameIndex,
            String entryId,
            EntryGame.Status status,
            long points,
            long progress,
            String commands,
            int hasNotes) {}

    /** The entry's games among the indexes from {@code from} up to but not including {@code until}. */
    public List<EntryGame> between(String entry, int from, int until) {
        return sql.select(SELECT + "entry_id = ? AND game_index >= ? AND game_index < ?", entry, from, until)
                .mapTo(EntryGame.class)
                .list();
    }

    public List<EntryGame> all(String entry) {
        return between(entry, 0, Integer.MAX_VALUE);
    }

    public Optional<EntryGame> find(String entry, int index) {
        return between(entry, index, index + 1).stream().findAny();
    }

    public void addIfAbsent(Entry entry, int index, String gameId) {
        sql.execute("""
                        INSERT INTO entry_game (contest_id, game_index, entry_id, game_id, status, points)
                        VALUES (?, ?, ?, ?, 'PLAYING', 0) ON CONFLICT DO NOTHING
                        """, entry.contestId(), index, entry.id(), gameId);
    }

    /** Records a game's end, and returns its index, unless it is unknown or had ended. */
    public Optional<Integer> end(Entry entry, String gameId, Outcome outcome) {
        return sql.createQuery("""
                        UPDATE entry_game SET status = ?, points = ?
                        WHERE game_id = ? AND entry_id = ? AND status = 'PLAYING' RETURNING game_index
                        """)
                .bind(0, EntryGame.Status.of(outcome).name())
                .bind(1, outcome.points())
                .bind(2, gameId)
                .bind(3, entry.id())
                .mapTo(Integer.class)
                .findOne();
    }

    /** Records a game as its own service has it, over whatever the events said. */
    public void settle(
            Entry entry, int index, String gameId, Outcome outcome, List<String> commands, List<PlayerNote> notes) {
        sql.execute(
                """
                INSERT INTO entry_game (contest_id, game_index, entry_id, game_id, status, points, progress, commands, notes)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULLIF(?, '[]'))
                ON CONFLICT (contest_id, game_index, entry_id) DO UPDATE
                SET game_id = excluded.game_id, status = excluded.status, points = excluded.points,
                    progress = excluded.progress, commands = excluded.commands, notes = excluded.notes
                """,
                entry.contestId(),
                index,
                entry.id(),
                gameId,
                EntryGame.Status.of(outcome).name(),
                outcome.points(),
                outcome.progressPoints(),
                String.join(" ", commands),
                Json.text(notes));
    }

    /** Drops the games that their services no longer have. */
    public void dropUnsettled(String entry) {
        sql.execute("DELETE FROM entry_game WHERE entry_id = ? AND commands IS NULL", entry);
    }

    /** A closed contest's games after the given one, by index and then by entry. */
    public List<Settled> after(String contest, int index, String entry, int count) {
        return sql.select("""
                        SELECT game_index, entry_id, status, points, progress, commands,
                    CASE WHEN notes IS NULL THEN 0 ELSE 1 END AS has_notes FROM entry_game
                        WHERE contest_id = ? AND (game_index, entry_id) > (?, ?) ORDER BY game_index, entry_id LIMIT ?
                        """, contest, index, entry, count)
                .mapTo(Settled.class)
                .list();
    }

    /** Notes can be long, so they are read for one game at a time. */
    public List<PlayerNote> notes(String entry, int index) {
        return sql.select("SELECT notes FROM entry_game WHERE entry_id = ? AND game_index = ?", entry, index)
                .mapTo(String.class)
                .findOne()
                .map(json -> List.of(Json.read(json, PlayerNote[].class)))
                .orElse(List.of());
    }
}

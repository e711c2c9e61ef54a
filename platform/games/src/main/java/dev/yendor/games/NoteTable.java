package dev.yendor.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.contracts.game.PlayerNote;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.runtime.Json;
import dev.yendor.store.Quota;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The SQL of what players said of their commands, on one connection. */
record NoteTable(Handle sql, Quota quota) {
    private static final int LONGEST_NOTE = 16 << 10;

    /** A game's notes are read at once for its history and its contest's bundle. */
    private static final int MOST_BYTES_A_GAME = 8 << 20;

    /** What a row and its index entry take beside the note. */
    private static final int ROW_BYTES = 64;

    static void check(@Nullable String note, List<String> commands) {
        if (note != null && note.getBytes(UTF_8).length > LONGEST_NOTE) {
            throw new BadInputException(
                    Fault.in("note", "out-of-range", "A note may have at most " + LONGEST_NOTE + " bytes."));
        }
        if (commands.isEmpty()) {
            throw new BadInputException(
                    Fault.in("commands", "missing-field", "A note or a usage needs at least one command to go with."));
        }
    }

    void add(StoredGame game, PlayerNote note) {
        String json = Json.text(note);
        long bytes = (long) ROW_BYTES + json.getBytes(UTF_8).length;
        long total = bytesOf(game) + bytes;
        if (total > MOST_BYTES_A_GAME) {
            throw new BadInputException(
                    Fault.in("note", "too-many-notes", "One game's notes may take " + MOST_BYTES_A_GAME + " bytes."));
        }
        sql.execute(
                "INSERT INTO game_note (game_id, turn, note, total) VALUES (?, ?, ?, ?)",
                game.id(),
                note.turn(),
                json,
                total);
        quota.charge(sql, game.owner(), bytes);
    }

    /** Those of the turns after one, up to and including another. */
    List<PlayerNote> between(String id, int after, int until) {
        return sql.select(
                        "SELECT note FROM game_note WHERE game_id = ? AND turn > ? AND turn <= ? ORDER BY turn",
                        id,
                        after,
                        until)
                .map((row, context) -> Json.read(row.getString(1), PlayerNote.class))
                .list();
    }

    /** Gives a fork the notes up to its turn. */
    void copy(String from, StoredGame fork) {
        sql.execute(
                "INSERT INTO game_note (game_id, turn, note, total) SELECT ?, turn, note, total FROM game_note WHERE game_id = ? AND turn <= ?",
                fork.id(),
                from,
                fork.turn());
        quota.charge(sql, fork.owner(), bytesOf(fork));
    }

    /** Gives back the room of a game that is about to be deleted. */
    void release(StoredGame game) {
        quota.charge(sql, game.owner(), -bytesOf(game));
    }

    private long bytesOf(StoredGame game) {
        return sql.select("SELECT total FROM game_note WHERE game_id = ? ORDER BY turn DESC LIMIT 1", game.id())
                .mapTo(long.class)
                .findOne()
                .orElse(0L);
    }
}

package dev.yendor.games;

import dev.yendor.contracts.service.Owners;
import dev.yendor.store.Database;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.stream.Stream;

/**
 * Knows whose games are a contest's that has not ended. Nobody gets those games' seeds, hints, stages, baselines, forks or
 * hidden layers, whatever their role: on a stack without keys, an entrant who leaves its key out is an admin.
 */
@Singleton
public final class EntrySecrets {
    private final Database database;

    EntrySecrets(Database database) {
        this.database = database;
    }

    boolean areKept(String owner) {
        return Owners.guestName(owner).isPresent()
                && database.read(sql -> sql.select("SELECT 1 FROM revealed_entry WHERE owner = ?", owner)
                                .mapTo(int.class)
                                .findOne())
                        .isEmpty();
    }

    void reveal(List<String> owners) {
        database.change(transaction -> owners.forEach(owner -> transaction
                .sql()
                .execute("INSERT INTO revealed_entry (owner) VALUES (?) ON CONFLICT DO NOTHING", owner)));
    }

    /** Deletes what is kept about an entry that has no games left. */
    void forget(String owner) {
        database.change(transaction -> Stream.of("revealed_entry", "game_count", "note_usage", "reply_usage")
                .forEach(table -> transaction.sql().execute("DELETE FROM " + table + " WHERE owner = ?", owner)));
    }
}

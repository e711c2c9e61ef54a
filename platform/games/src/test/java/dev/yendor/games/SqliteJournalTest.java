package dev.yendor.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.runtime.Json;
import dev.yendor.store.Database;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteJournalTest extends JournalContract {
    @Override
    List<Database> openReplicas(Path folder) {
        Database database = Database.sqlite(folder.resolve("games.db"));
        return List.of(database, database);
    }

    @Test
    void aWholeReplyOfTheFirstReleaseBecomesAReceipt(@TempDir Path folder) {
        try (Database database = Database.sqlite(folder.resolve("old.db"))) {
            byte[] whole = """
                    {"id": "g", "turn": 7, "status": "playing", "hintsUsed": 1, "view": "...", "steps": [{}, {}]}""".getBytes(UTF_8);
            database.change(transaction -> transaction
                    .sql()
                    .execute(
                            "INSERT INTO idempotency (owner, route, request_key, fingerprint, reply, created) VALUES ('ann', '/v1/rogue/games/g/commands', 'k', '', ?, 0)",
                            (Object) whole));

            byte[] kept = database.migrate("journal", GameTables.VERSION)
                    .read(sql -> sql.select("SELECT reply FROM idempotency")
                            .mapTo(byte[].class)
                            .one());

            assertThat(Json.read(kept, Receipt.class)).isEqualTo(new Receipt("g", 7, GameStatus.PLAYING, 1, 2));
        }
    }
}

package dev.yendor.render.server.deadletter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.render.server.farm.ScheduleStore;
import dev.yendor.runtime.Json;
import dev.yendor.store.Database;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeadLettersTest {
    private static final Map<String, String> EVENT =
            Map.of("owner", "ann", "type", "yendor.game.won", "content-type", "application/cloudevents+json");

    private static Map<String, String> retried(String stored) {
        return Json.read(stored, DeadLetters.Routing.class).headers();
    }

    @Test
    void aRetriedRecordHasTheHeadersThatItCameWith() {
        assertThat(retried(Json.text(DeadLetters.Routing.of(EVENT)))).isEqualTo(EVENT);
        assertThat(retried(Json.text(DeadLetters.Routing.of(Map.of())))).isEmpty();
    }

    @Test
    void aMigrationGivesTheFirstReleasesLettersTheirContentType(@TempDir Path folder) {
        Path file = folder.resolve("render.db");
        Flyway.configure()
                .dataSource("jdbc:sqlite:" + file, "", "")
                .locations("classpath:db/render")
                .table("flyway_render")
                .placeholders(Map.of("blob", "BLOB"))
                .target("1")
                .load()
                .migrate();
        try (Database database = Database.sqlite(file)) {
            String insert = "INSERT INTO dead_letter VALUES (?, '', '', ?, '', '', 0)";
            database.change(transaction -> {
                transaction.sql().execute(insert, "1", "{\"owner\":\"ann\",\"type\":\"yendor.game.won\"}");
                transaction.sql().execute(insert, "2", "{\"owner\":\"\",\"type\":\"\"}");
            });

            List<String> stored = database.migrate("render", ScheduleStore.VERSION)
                    .read(sql -> sql.select("SELECT headers FROM dead_letter ORDER BY id")
                            .mapTo(String.class)
                            .list());

            assertThat(stored).map(DeadLettersTest::retried).containsExactly(EVENT, Map.of());
        }
    }
}

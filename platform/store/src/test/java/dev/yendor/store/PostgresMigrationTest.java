package dev.yendor.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.harness.Postgres;
import dev.yendor.runtime.Outage;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
class PostgresMigrationTest {
    private static final int REPLICAS = 4;

    private record Step(int version, String sql) implements JavaMigration {
        @Override
        public MigrationVersion getVersion() {
            return MigrationVersion.fromVersion(String.valueOf(version));
        }

        @Override
        public String getDescription() {
            return "step";
        }

        @Override
        public Integer getChecksum() {
            return 0;
        }

        @Override
        public boolean canExecuteInTransaction() {
            return true;
        }

        @Override
        public void migrate(Context context) throws SQLException {
            try (var statement = context.getConnection().createStatement()) {
                statement.execute(sql);
            }
        }
    }

    private static Database open(String url, String schema) {
        return Database.postgres(url, Postgres.USER, null, schema, 4);
    }

    private static List<String> tables(Database database) {
        return database.read(
                sql -> sql.select("SELECT tablename FROM pg_tables WHERE schemaname = ?", database.schema())
                        .mapTo(String.class)
                        .list());
    }

    /** The replicas of three services, on a database that has none of their tables. */
    private static void startTogether(String url) throws Exception {
        List<Callable<List<String>>> starts = new ArrayList<>();
        for (int service = 0; service < 3; service++) {
            String schema = Postgres.newSchema();
            starts.addAll(Collections.nCopies(REPLICAS, () -> {
                try (Database database = open(url, schema)) {
                    return tables(database);
                }
            }));
        }
        ExecutorService replicas = Executors.newFixedThreadPool(starts.size());
        try {
            for (Future<List<String>> start : replicas.invokeAll(starts)) {
                assertThat(start.get())
                        .containsExactlyInAnyOrder("flyway_platform", "outbox", "idempotency", "reply_usage");
            }
        } finally {
            replicas.shutdownNow();
        }
    }

    @Test
    void replicasThatStartTogetherAllFindTheirTables() throws Exception {
        startTogether(Postgres.shared().url());
    }

    @Test
    void theyDoSoThroughPgBouncerTooAndLeaveItsConnectionsAsTheyWere(@TempDir Path folder) throws Exception {
        try (var bouncer = new PgBouncer(folder)) {
            startTogether(bouncer.url());
            try (Handle other = Jdbi.open(bouncer.url(), Postgres.USER, "")) {
                assertThat(other.select("SHOW search_path").mapTo(String.class).one())
                        .isEqualTo("\"$user\", public");
            }
        }
    }

    @Test
    void anUpgradeThatLosesItsConnectionHalfwayLeavesTheDatabaseAsItWas() {
        try (Database database = open(Postgres.shared().url(), Postgres.newSchema())) {
            assertThatThrownBy(() -> database.migrate(
                            "platform",
                            4,
                            new Step(3, "CREATE TABLE added (n INTEGER)"),
                            new Step(4, "SELECT pg_terminate_backend(pg_backend_pid())")))
                    .satisfies(failure -> assertThat(Outage.behind(failure)).isPresent());
            assertThat(tables(database)).doesNotContain("added");
        }
    }
}

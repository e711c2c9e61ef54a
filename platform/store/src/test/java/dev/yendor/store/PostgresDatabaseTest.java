package dev.yendor.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.harness.Postgres;
import dev.yendor.harness.Scratch;
import dev.yendor.runtime.Outage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
class PostgresDatabaseTest extends DatabaseContract {
    @Override
    Database open() {
        return Database.postgres(Postgres.shared().url(), Postgres.USER, null, Postgres.newSchema(), 10);
    }

    private static int insert(Database database, int value) {
        return database.write(transaction -> transaction
                .sql()
                .execute("INSERT INTO reply_usage (owner, bytes) VALUES (?, ?)", "owner" + value, value));
    }

    private static List<Integer> values(Database database) {
        return database.read(sql -> sql.select("SELECT bytes FROM reply_usage ORDER BY bytes")
                .mapTo(int.class)
                .list());
    }

    @Test
    void aServerThatTurnsReadOnlyIsAnOutageAndTheNextWritesFindThePrimary() {
        String schema = Postgres.newSchema();
        try (var old = new Postgres();
                Database promoted = Database.postgres(Postgres.shared().url(), Postgres.USER, null, schema, 4);
                Database both = Database.postgres(
                        "jdbc:postgresql://127.0.0.1:" + old.port() + ",127.0.0.1:"
                                + Postgres.shared().port() + "/postgres",
                        Postgres.USER,
                        null,
                        schema,
                        4);
                Handle admin = Jdbi.open(old.url(), Postgres.USER, "")) {
            insert(both, 1);
            admin.execute("ALTER SYSTEM SET default_transaction_read_only = on");
            admin.execute("SELECT pg_reload_conf()");
            Scratch.until(
                    "the server to turn read-only",
                    30,
                    () -> both.read(sql -> sql.select("SHOW transaction_read_only")
                                    .mapTo(String.class)
                                    .one())
                            .equals("on"));

            assertThatThrownBy(() -> insert(both, 2))
                    .satisfies(failure -> assertThat(Outage.behind(failure)).isPresent());
            insert(both, 3);
            assertThat(values(promoted)).containsExactly(3);
        }
    }

    @Test
    void twoServicesKeepToTheirSchemasOnConnectionsThatPgBouncerSharesBetweenThem(@TempDir Path folder)
            throws IOException {
        try (var bouncer = new PgBouncer(folder);
                Database even = Database.postgres(bouncer.url(), Postgres.USER, null, Postgres.newSchema(), 4);
                Database odd = Database.postgres(bouncer.url(), Postgres.USER, null, Postgres.newSchema(), 4)) {
            IntStream.range(0, 60).parallel().forEach(value -> insert(value % 2 == 0 ? even : odd, value));
            assertThat(values(even)).hasSize(30).allMatch(value -> value % 2 == 0);
            assertThat(values(odd)).hasSize(30).allMatch(value -> value % 2 == 1);
        }
    }
}

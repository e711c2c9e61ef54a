package dev.yendor.store;

import dev.yendor.harness.Postgres;
import org.junit.jupiter.api.Tag;

@Tag("external")
class PostgresDatabaseTest extends DatabaseContract {
    @Override
    Database open() {
        return Database.postgres(Postgres.shared().url(), Postgres.USER, null, Postgres.newSchema(), 10);
    }
}

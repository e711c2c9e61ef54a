package dev.yendor.store;

import com.zaxxer.hikari.HikariConfig;
import java.util.Map;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** One schema of a PostgreSQL database, which any number of replicas share. */
final class PostgresDatabase extends Database {

    PostgresDatabase(String url, @Nullable String user, @Nullable String password, String schema, int connections) {
        super(config(url, user, password, schema, connections));
        change(transaction -> {
            transaction.sql().execute("SELECT pg_advisory_xact_lock(hashtextextended(?, 0))", schema);
            // CREATE SCHEMA IF NOT EXISTS needs the right to create one, even when it is there.
            if (transaction
                    .sql()
                    .select("SELECT 1 FROM pg_namespace WHERE nspname = ?", schema)
                    .mapTo(int.class)
                    .findOne()
                    .isEmpty()) {
                transaction.sql().execute("CREATE SCHEMA \"" + schema + "\"");
            }
        });
    }

    private static HikariConfig config(
            String url, @Nullable String user, @Nullable String password, String schema, int connections) {
        var config = new HikariConfig();
        config.setDriverClassName("org.postgresql.Driver");
        config.setJdbcUrl(url);
        config.setUsername(user);
        config.setPassword(password);
        config.setMaximumPoolSize(connections);
        config.addDataSourceProperty("currentSchema", schema);
        config.addDataSourceProperty("socketTimeout", "120");
        config.addDataSourceProperty("tcpKeepAlive", "true");
        // A replica that vanishes in mid-transaction must not keep its locks.
        config.setConnectionInitSql("SET idle_in_transaction_session_timeout = '60s'");
        return config;
    }

    @Override
    public <T> T write(Function<Transaction, T> work) {
        Transaction transaction;
        T result;
        try (Handle handle = jdbi.open()) {
            transaction = new Transaction(handle, true);
            result = handle.inTransaction(same -> work.apply(transaction));
        }
        writes.increment();
        commits.increment();
        transaction.committed();
        return result;
    }

    @Override
    public void exclusively(String name, Runnable task) {
        jdbi.useTransaction(handle -> {
            if (new Transaction(handle, true).tryLock(name)) {
                task.run();
            }
        });
    }

    @Override
    Map<String, String> columnTypes() {
        return Map.of("blob", "BYTEA", "serial", "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY");
    }
}

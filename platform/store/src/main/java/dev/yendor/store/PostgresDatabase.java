package dev.yendor.store;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.flywaydb.core.api.output.MigrateResult;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** One schema of a PostgreSQL database, which any number of replicas share. Nothing is set for a session, only
 * for a transaction, so PgBouncer may stand between in either of its modes. */
final class PostgresDatabase extends Database {
    private static final String READ_ONLY = "25006";

    /** A replica that hangs or vanishes in mid-transaction must not keep its locks. */
    private static final String LONGEST_IDLE = "15s";

    /** Flyway pauses to read the class path, at the busiest time of a start. */
    private static final String LONGEST_IDLE_MIGRATING = "60s";

    private static final String FOR_EVER = "0";

    private final String schema;

    PostgresDatabase(String url, @Nullable String user, @Nullable String password, String schema, int connections) {
        super(config(url, user, password, connections));
        this.schema = schema;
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

    private static HikariConfig config(String url, @Nullable String user, @Nullable String password, int connections) {
        var config = new HikariConfig();
        config.setDriverClassName("org.postgresql.Driver");
        config.setJdbcUrl(url);
        config.setUsername(user);
        config.setPassword(password);
        config.setMaximumPoolSize(connections);
        // Of several hosts in the URL, the one that takes writes. The URL may override any of these.
        config.addDataSourceProperty("targetServerType", "primary");
        // PgBouncer before 1.21 loses track of statements that are prepared on the server.
        config.addDataSourceProperty("prepareThreshold", "0");
        config.addDataSourceProperty("socketTimeout", "120");
        config.addDataSourceProperty("tcpKeepAlive", "true");
        return config;
    }

    /** In a transaction, which is also what makes the driver obey a fetch size. */
    @Override
    public <T> T read(Function<Handle, T> queries) {
        return inTransaction(FOR_EVER, queries);
    }

    @Override
    public <T> T write(Function<Transaction, T> work) {
        var done = new AtomicReference<Transaction>();
        T result = inTransaction(
                LONGEST_IDLE, handle -> work.apply(done.updateAndGet(none -> new Transaction(handle, true))));
        writes.increment();
        commits.increment();
        requireNonNull(done.get()).committed();
        return result;
    }

    @Override
    public void exclusively(String name, Runnable task) {
        inTransaction(LONGEST_IDLE, handle -> {
            boolean alone = new Transaction(handle, true).tryLock(name);
            if (alone) {
                task.run();
            }
            return alone;
        });
    }

    private <T> T inTransaction(String longestIdle, Function<Handle, T> work) {
        try {
            return jdbi.inTransaction(handle -> {
                handle.execute(
                        "SELECT set_config('search_path', ?, true), set_config('idle_in_transaction_session_timeout', ?, true)",
                        '"' + schema + '"',
                        longestIdle);
                return work.apply(handle);
            });
        } catch (JdbiException failure) {
            // After a failover these connections lead to a standby. New ones find the primary.
            if (failure.getCause() instanceof SQLException cause && READ_ONLY.equals(cause.getSQLState())) {
                pool.getHikariPoolMXBean().softEvictConnections();
            }
            throw failure;
        }
    }

    @Override
    String schema() {
        return schema;
    }

    /**
     * One replica at a time, and all or nothing. Left to itself, Flyway looks at the schema before it takes its lock, and
     * commits a migration and the record of it on two connections.
     */
    @Override
    MigrateResult migrating(Function<FluentConfiguration, MigrateResult> migrations) {
        return inTransaction(LONGEST_IDLE_MIGRATING, handle -> {
            new Transaction(handle, true).lock("migrations");
            MigrateResult result = migrations.apply(Flyway.configure(Database.class.getClassLoader())
                    .dataSource(LentConnection.source(handle.getConnection()))
                    .placeholders(
                            Map.of("blob", "BYTEA", "serial", "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY")));
            // Flyway sets these for the session, which PgBouncer hands to others.
            handle.execute("RESET search_path");
            handle.execute("RESET ROLE");
            return result;
        });
    }
}

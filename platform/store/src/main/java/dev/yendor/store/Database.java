package dev.yendor.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.Function;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.flywaydb.core.api.migration.JavaMigration;
import org.flywaydb.core.api.output.MigrateResult;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.mapper.RowMapperFactory;
import org.jspecify.annotations.Nullable;

/**
 * One service's state. Write SQL that both SQLite and PostgreSQL accept; {@code mapTo} takes any record whose components
 * are named as the columns are.
 */
public abstract sealed class Database implements AutoCloseable permits SqliteDatabase, PostgresDatabase {
    private static final long CONNECTION_WAIT_MILLIS = 3000;
    private static final int PLATFORM_VERSION = 2;

    final HikariDataSource pool;
    final Jdbi jdbi;
    final LongAdder writes = new LongAdder();
    final LongAdder commits = new LongAdder();

    Database(HikariConfig config) {
        config.setConnectionTimeout(CONNECTION_WAIT_MILLIS);
        config.setValidationTimeout(CONNECTION_WAIT_MILLIS / 2);
        config.setMinimumIdle(1);
        pool = new HikariDataSource(config);
        Map<Class<?>, RowMapper<?>> mappers = new ConcurrentHashMap<>();
        jdbi = Jdbi.create(pool).registerRowMapper((RowMapperFactory)
                (type, registry) -> type instanceof Class<?> row && row.isRecord()
                        ? Optional.of(mappers.computeIfAbsent(row, RecordMapper::new))
                        : Optional.empty());
    }

    public static Database sqlite(Path file) {
        return new SqliteDatabase(file).migrate("platform", PLATFORM_VERSION);
    }

    /** @param schema created if it is missing */
    public static Database postgres(
            String url, @Nullable String user, @Nullable String password, String schema, int connections) {
        return new PostgresDatabase(url, user, password, schema, connections).migrate("platform", PLATFORM_VERSION);
    }

    /**
     * Applies the migrations in the class path's {@code db/NAME}. Each such set has its own history. They may use {@code
     * ${blob}} for a column of bytes and {@code ${serial}} for a primary key that counts up.
     *
     * @param newest the version of the last. A database that has it is spared Flyway, which is slow to start.
     * @param inJava those of the set that SQL cannot express
     */
    public final Database migrate(String name, int newest, JavaMigration... inJava) {
        String history = "flyway_" + name;
        if (hasVersion(history, newest)) {
            return this;
        }
        String reached = migrating(flyway -> flyway.defaultSchema(schema())
                        .locations("classpath:db/" + name)
                        .javaMigrations(inJava)
                        .failOnMissingLocations(true)
                        .table(history)
                        .baselineOnMigrate(true)
                        .baselineVersion("0")
                        .load()
                        .migrate())
                .targetSchemaVersion;
        // There is none if another replica came first.
        if (reached != null && Integer.parseInt(reached) != newest) {
            throw new IllegalArgumentException("db/" + name + " ends at version " + reached + ", not " + newest);
        }
        return this;
    }

    private boolean hasVersion(String history, int version) {
        return read(sql -> sql.queryMetadata(tables -> tables.getTables(null, schema(), history, null))
                        .map((row, context) -> true)
                        .findFirst()
                        .isPresent()
                && sql.select("SELECT 1 FROM " + history + " WHERE success AND version = ?", String.valueOf(version))
                        .mapTo(int.class)
                        .findFirst()
                        .isPresent());
    }

    /** Runs queries on what has been committed. Each statement sees the state at its own start. */
    public <T> T read(Function<Handle, T> queries) {
        try (Handle handle = jdbi.open()) {
            return queries.apply(handle);
        }
    }

    /**
     * Runs the work in a transaction, and returns once it is durable. If it throws, nothing of it is kept. SQLite has one
     * writer at a time, so do slow things before, not inside.
     */
    public abstract <T> T write(Function<Transaction, T> work);

    public final void change(Consumer<Transaction> work) {
        write(transaction -> {
            work.accept(transaction);
            return true;
        });
    }

    /** Runs the task unless another replica is running one of this name. */
    public abstract void exclusively(String name, Runnable task);

    /** How many writes have been made durable. */
    public final long writes() {
        return writes.sum();
    }

    /** How many commits those took. */
    public final long commits() {
        return commits.sum();
    }

    /** Runs migrations with a Flyway that has this database's connection and types of column. */
    abstract MigrateResult migrating(Function<FluentConfiguration, MigrateResult> migrations);

    abstract @Nullable String schema();

    @Override
    public void close() {
        pool.close();
    }
}

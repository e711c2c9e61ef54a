package dev.yendor.store;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.flywaydb.core.api.output.MigrateResult;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.transaction.TransactionException;
import org.jspecify.annotations.Nullable;

/**
 * One SQLite file, with group commit. Writers take turns on one connection, each inside a savepoint of a shared
 * transaction, and whoever finds nobody waiting commits for all. A lone writer therefore never waits, and many share one
 * sync of the disk.
 */
final class SqliteDatabase extends Database {
    private static final int READERS = 6;
    private static final int MAX_GROUP = 64;
    /** After a group this large there are many clients, and it pays to wait a moment for a few of them. */
    private static final int CROWD = 3;

    private static final int WORTH_COMMITTING = 8;
    private static final long LINGER_MICROS = 3000;

    private final ReentrantLock turn = new ReentrantLock(true);
    private final Handle writer;
    private @Nullable Group open;
    private int lastGroupSize;

    private static final class Group {
        final CompletableFuture<Boolean> durable = new CompletableFuture<>();
        int size;
    }

    SqliteDatabase(Path file) {
        super(config(file));
        writer = jdbi.open();
    }

    private static HikariConfig config(Path file) {
        var config = new HikariConfig();
        config.setDriverClassName("org.sqlite.JDBC");
        config.setJdbcUrl(
                "jdbc:sqlite:" + file.toAbsolutePath().toUri()
                        + "?journal_mode=WAL&synchronous=FULL&busy_timeout=10000&transaction_mode=IMMEDIATE&foreign_keys=on&journal_size_limit=67108864");
        config.setMaximumPoolSize(READERS + 1);
        config.setMaxLifetime(0);
        return config;
    }

    @Override
    public <T> T write(Function<Transaction, T> work) {
        if (turn.isHeldByCurrentThread()) {
            throw new IllegalStateException("a write cannot start inside another");
        }
        var transaction = new Transaction(writer, false);
        T result;
        Group group = null;
        turn.lock();
        try {
            group = join();
            result = inSavepoint(() -> work.apply(transaction));
        } finally {
            // A refusal waits too: it may rest on what an earlier member wrote.
            leave(group);
        }
        writes.increment();
        transaction.committed();
        return result;
    }

    private Group join() {
        if (open == null) {
            run("BEGIN IMMEDIATE");
            open = new Group();
        }
        open.size++;
        return open;
    }

    private <T> T inSavepoint(Supplier<T> work) {
        try {
            run("SAVEPOINT member");
            T result = work.get();
            run("RELEASE member");
            return result;
        } catch (RuntimeException | Error failure) {
            try {
                run("ROLLBACK TO member; RELEASE member");
            } catch (RuntimeException lost) {
                // On a full disk SQLite has rolled back the whole group.
                abandon(failure);
            }
            throw failure;
        }
    }

    /** Gives up the turn, and returns when the group is durable. */
    private void leave(@Nullable Group group) {
        boolean linger = false;
        try {
            if (group != null && group == open && (group.size >= MAX_GROUP || !turn.hasQueuedThreads())) {
                linger = lastGroupSize >= CROWD && group.size < WORTH_COMMITTING;
                if (!linger) {
                    commit(group);
                }
            }
        } finally {
            turn.unlock();
        }
        if (group != null) {
            await(group, linger);
        }
    }

    private void await(Group group, boolean linger) {
        if (linger) {
            LockSupport.parkNanos(TimeUnit.MICROSECONDS.toNanos(LINGER_MICROS));
            if (!group.durable.isDone()) {
                turn.lock();
                leaveAfterLingering(group);
            }
        }
        try {
            group.durable.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Commits whichever group is open: an earlier writer may have left it to this one, seeing it wait for the turn. */
    private void leaveAfterLingering(Group own) {
        try {
            if (open != null && (open == own || !turn.hasQueuedThreads())) {
                commit(open);
            }
        } finally {
            turn.unlock();
        }
    }

    private void commit(Group group) {
        try {
            run("COMMIT");
            commits.increment();
            lastGroupSize = group.size;
            open = null;
            group.durable.complete(true);
        } catch (RuntimeException failure) {
            abandon(failure);
        }
    }

    private void abandon(Throwable cause) {
        try {
            run("ROLLBACK");
        } catch (RuntimeException alreadyRolledBack) {
            cause.addSuppressed(alreadyRolledBack);
        }
        requireNonNull(open).durable.completeExceptionally(cause);
        open = null;
    }

    private void run(String sql) {
        try (var statement = writer.getConnection().createStatement()) {
            statement.executeUpdate(sql);
        } catch (SQLException e) {
            throw new TransactionException(sql + " failed: " + e.getMessage(), e);
        }
    }

    @Override
    public void exclusively(String name, Runnable task) {
        task.run();
    }

    @Override
    MigrateResult migrating(Function<FluentConfiguration, MigrateResult> migrations) {
        return migrations.apply(Flyway.configure(Database.class.getClassLoader())
                .dataSource(pool)
                .placeholders(Map.of("blob", "BLOB", "serial", "INTEGER PRIMARY KEY")));
    }

    @Override
    @Nullable
    String schema() {
        return null;
    }

    @Override
    public void close() {
        writer.close();
        super.close();
    }
}

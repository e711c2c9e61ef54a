package dev.yendor.render.server.webhook;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.event.CloudEvent;
import dev.yendor.runtime.Ids;
import dev.yendor.runtime.Json;
import dev.yendor.store.Database;
import dev.yendor.store.Pending;
import dev.yendor.store.Transaction;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The deliveries that are stored, with their attempts. Any coordinator may claim one that is due. */
@Singleton
public final class Deliveries {
    private static final Duration TRIED_FOR = Duration.ofDays(1);
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(2);
    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);
    private static final int ATTEMPTS_KEPT = 100;

    private final Database database;
    private final Pending unsent;
    private volatile Runnable wake = () -> {};

    /**
     * A row of the table.
     *
     * @param id that of its event
     * @param since when the present series of attempts began, of which {@code failures} have failed
     */
    public record Delivery(
            String id,
            String job,
            String owner,
            String url,
            String body,
            long since,
            int failures,
            @Nullable Long due) {}

    /** A row of the table: a status if the receiver answered, and an error unless that was a success. */
    public record Attempt(
            String delivery,
            long begun,
            @Nullable Integer status,
            @Nullable String error) {}

    Deliveries(Database database) {
        this.database = database;
        unsent = new Pending(database, "delivery WHERE due IS NOT NULL");
    }

    /** Says whom to tell when a delivery is due at once. */
    void onDue(Runnable action) {
        wake = action;
    }

    public void add(Transaction transaction, String url, CloudEvent<?> event) {
        long now = System.currentTimeMillis();
        transaction
                .sql()
                .execute(
                        "INSERT INTO delivery (id, job, owner, url, body, since, failures, due) VALUES (?, ?, ?, ?, ?, ?, 0, ?)",
                        event.id(),
                        event.subject(),
                        event.owner(),
                        url,
                        Json.text(event),
                        now,
                        now);
        transaction.afterCommit(wake);
    }

    /** Begins a new series of attempts at a job's latest delivery, and returns its id; empty if it has none. */
    public Optional<String> sendAgain(Transaction transaction, String job) {
        long now = System.currentTimeMillis();
        transaction.afterCommit(wake);
        return transaction
                .sql()
                .select(
                        "UPDATE delivery SET since = ?, failures = 0, due = ? WHERE id = (SELECT max(id) FROM delivery WHERE job = ?) RETURNING id",
                        now,
                        now,
                        job)
                .mapTo(String.class)
                .findOne();
    }

    /** A job's latest attempts, oldest first. */
    public List<Attempt> attempts(String job) {
        return database.read(
                sql -> sql.select("""
                SELECT * FROM (
                    SELECT a.* FROM delivery d JOIN delivery_attempt a ON a.delivery = d.id WHERE d.job = ? ORDER BY a.id DESC LIMIT ?) AS latest
                ORDER BY id
                """, job, ATTEMPTS_KEPT).mapTo(Attempt.class).list());
    }

    /** Each owner's first few that are due, every owner's first before any owner's second. */
    List<Delivery> due(long now, int ofEachOwner) {
        if (!unsent.any()) {
            return List.of();
        }
        return database.read(
                sql -> sql.select("""
                SELECT delivery.* FROM (
                    SELECT id, row_number() OVER (PARTITION BY owner ORDER BY due) AS place FROM delivery WHERE due IS NOT NULL AND due <= ?) AS ranked
                JOIN delivery ON delivery.id = ranked.id WHERE place <= ? ORDER BY place, due
                """, now, ofEachOwner).mapTo(Delivery.class).list());
    }

    /** Puts a delivery off while it is attempted, so that it is due again if this process dies. Only one claim succeeds. */
    boolean claim(Delivery delivery, long until) {
        return database.write(transaction -> transaction
                        .sql()
                        .execute(
                                "UPDATE delivery SET due = ? WHERE id = ? AND due = ?",
                                until,
                                delivery.id,
                                delivery.due)
                == 1);
    }

    /** Stores an attempt, and returns whether another will follow. A series that was begun again meanwhile goes on. */
    boolean record(Delivery delivery, Attempt attempt, long now) {
        Optional<Long> next =
                attempt.error == null ? Optional.empty() : nextAttempt(delivery.since, delivery.failures + 1, now);
        database.change(transaction -> {
            Handle sql = transaction.sql();
            sql.execute(
                    "UPDATE delivery SET failures = failures + 1, due = nullif(?, 0) WHERE id = ? AND since = ?",
                    next.orElse(0L),
                    delivery.id,
                    delivery.since);
            sql.execute(
                    "INSERT INTO delivery_attempt (id, delivery, begun, status, error) SELECT ?, id, ?, nullif(?, 0), nullif(?, '') FROM delivery WHERE id = ?",
                    Ids.next(),
                    attempt.begun,
                    requireNonNullElse(attempt.status, 0),
                    requireNonNullElse(attempt.error, ""),
                    delivery.id);
            sql.execute(
                    "DELETE FROM delivery_attempt WHERE delivery = ? AND id <= (SELECT id FROM delivery_attempt WHERE delivery = ? ORDER BY id DESC LIMIT 1 OFFSET ?)",
                    delivery.id,
                    delivery.id,
                    ATTEMPTS_KEPT);
            sql.execute(
                    "DELETE FROM delivery WHERE id = ? AND due IS NULL AND NOT EXISTS (SELECT 1 FROM job WHERE job.id = ? AND status <> 'DELETED')",
                    delivery.id,
                    delivery.job);
        });
        return next.isPresent();
    }

    /** Each pause is twice the one before, up to an hour, until a day has passed. */
    static Optional<Long> nextAttempt(long since, int failures, long now) {
        long pause = Math.min(LONGEST_PAUSE.toMillis(), FIRST_PAUSE.toMillis() << Math.min(failures - 1, 20));
        return now - since < TRIED_FOR.toMillis() ? Optional.of(now + pause) : Optional.empty();
    }

    long pending() {
        return database.read(sql -> sql.select("SELECT count(*) FROM delivery WHERE due IS NOT NULL")
                .mapTo(long.class)
                .one());
    }
}

package dev.yendor.store;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.IdempotencyKey;
import dev.yendor.http.Json;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/** Makes a repeated request return its first reply and change nothing. The reply commits with the change. */
@Singleton
public final class Idempotency {
    private static final long KEPT_MILLIS = Duration.ofHours(24).toMillis();
    /** Each new key removes up to this many expired ones, so the table needs no sweeper. */
    private static final int PURGED_AT_ONCE = 4;

    private final Database database;
    private final Clock clock;

    /** A stored reply. */
    public record First(String fingerprint, byte[] reply) {}

    @Inject
    public Idempotency(Database database) {
        this(database, Clock.systemUTC());
    }

    Idempotency(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /**
     * As {@link Database#write}, unless the key has been used: then its first reply is returned.
     *
     * @param type a record that survives a trip through JSON
     */
    public <T> T write(Optional<IdempotencyKey> key, Class<T> type, Function<Transaction, T> work) {
        return database.write(transaction -> {
            key.ifPresent(named -> transaction.lock(String.join(" ", named.owner(), named.route(), named.key())));
            return key.flatMap(named -> find(transaction.sql(), named, type)).orElseGet(() -> {
                T reply = work.apply(transaction);
                key.ifPresent(named -> remember(transaction.sql(), named, reply));
                return reply;
            });
        });
    }

    /** The first reply, if there was one. Ask before slow work or a check that a repeat would no longer pass. */
    public <T> Optional<T> earlier(Optional<IdempotencyKey> key, Class<T> type) {
        return key.flatMap(named -> database.read(sql -> find(sql, named, type)));
    }

    private <T> Optional<T> find(Handle sql, IdempotencyKey key, Class<T> type) {
        Optional<First> first = sql.select(
                        "SELECT fingerprint, reply FROM idempotency WHERE owner = ? AND route = ? AND request_key = ? AND created > ?",
                        key.owner(),
                        key.route(),
                        key.key(),
                        clock.millis() - KEPT_MILLIS)
                .mapTo(First.class)
                .findOne();
        if (first.isPresent() && !first.get().fingerprint().equals(key.fingerprint())) {
            throw new BadInputException(Fault.in(
                    "Idempotency-Key", "idempotency-key-reused", "This key was first used with another body."));
        }
        return first.map(stored -> Json.read(stored.reply(), type));
    }

    private void remember(Handle sql, IdempotencyKey key, Object reply) {
        long now = clock.millis();
        sql.execute("""
                INSERT INTO idempotency (owner, route, request_key, fingerprint, reply, created) VALUES (?, ?, ?, ?, ?, ?)
                ON CONFLICT (owner, route, request_key)
                DO UPDATE SET fingerprint = excluded.fingerprint, reply = excluded.reply, created = excluded.created
                """, key.owner(), key.route(), key.key(), key.fingerprint(), Json.bytes(reply), now);
        sql.execute("""
                DELETE FROM idempotency WHERE created <= ? AND (owner, route, request_key) IN
                (SELECT owner, route, request_key FROM idempotency WHERE created <= ? ORDER BY created LIMIT ?)
                """, now - KEPT_MILLIS, now - KEPT_MILLIS, PURGED_AT_ONCE);
    }
}

package dev.yendor.store;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.runtime.IdempotencyKey;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.usage.OwnerLimit;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Makes a repeated request return its first reply and change nothing. The reply commits with the change, and counts against
 * its owner's quota until it expires or its subject is deleted.
 */
public final class Idempotency implements UsageQuery.Provider {
    private static final long KEPT_MILLIS = Duration.ofHours(24).toMillis();
    private static final int PURGED_AT_ONCE = 500;

    /** What a row and its index entries take beside the reply. */
    private static final int ROW_BYTES = 512;

    private static final String THE_KEY = " WHERE owner = ? AND route = ? AND request_key = ?";

    private final Database database;
    private final Quota quota;
    private final Clock clock;

    /** A stored reply. */
    public record First(String fingerprint, @Nullable String query, byte[] reply, long created) {}

    public Idempotency(Database database, OwnerLimit limit, Clock clock) {
        this.database = database;
        this.clock = clock;
        quota = new Quota(
                "reply_usage",
                "bytes",
                limit,
                mostBytes -> Fault.in(
                        "Idempotency-Key",
                        "too-many-replies",
                        "The replies that are kept for an owner's keys may take " + mostBytes
                                + " bytes (yendor.limits.reply-bytes). Delete games or machines, or wait for keys to expire."));
    }

    /**
     * As {@link Database#write}, unless the key has been used: then its first reply is returned.
     *
     * @param type a record that survives a trip through JSON
     */
    public <T> T write(Optional<IdempotencyKey> key, Class<T> type, Function<Transaction, T> work) {
        return write(key, null, type, work);
    }

    /** @param subject the id of the thing that the reply is to be {@linkplain #forget forgotten} with */
    public <T> T write(
            Optional<IdempotencyKey> key, @Nullable String subject, Class<T> type, Function<Transaction, T> work) {
        if (key.isEmpty()) {
            return database.write(work);
        }
        IdempotencyKey named = key.get();
        return database.write(transaction -> {
            Handle sql = transaction.sql();
            transaction.lock(String.join(" ", named.owner(), named.route(), named.key()));
            Optional<First> first = find(sql, named);
            return first.flatMap(stored -> replay(stored, named, type)).orElseGet(() -> {
                T reply = work.apply(transaction);
                if (first.isPresent()) {
                    delete(sql, named.owner(), THE_KEY, named.owner(), named.route(), named.key());
                }
                remember(sql, named, subject, Json.bytes(reply));
                return reply;
            });
        });
    }

    /** The first reply, if there was one. Ask before slow work or a check that a repeat would no longer pass. */
    public <T> Optional<T> earlier(Optional<IdempotencyKey> key, Class<T> type) {
        return key.flatMap(
                named -> database.read(sql -> find(sql, named)).flatMap(stored -> replay(stored, named, type)));
    }

    @Override
    public List<UsageQuery> usage() {
        return List.of(quota.usage());
    }

    /** Drops the replies about something that is being deleted. */
    public void forget(Transaction transaction, String owner, String subject) {
        delete(transaction.sql(), owner, " WHERE subject = ?", subject);
    }

    /** Drops some expired replies, and returns whether there were any. */
    boolean purge() {
        long before = clock.millis() - KEPT_MILLIS;
        Optional<String> oldest = database.read(
                sql -> sql.select("SELECT owner FROM idempotency WHERE created <= ? ORDER BY created LIMIT 1", before)
                        .mapTo(String.class)
                        .findOne());
        oldest.ifPresent(owner -> database.change(transaction -> delete(
                transaction.sql(),
                owner,
                " WHERE created <= ? AND (owner, route, request_key) IN (SELECT owner, route, request_key FROM idempotency WHERE created <= ? AND owner || '' = ? ORDER BY created LIMIT ?)",
                before,
                before,
                owner,
                PURGED_AT_ONCE)));
        return oldest.isPresent();
    }

    private static Optional<First> find(Handle sql, IdempotencyKey key) {
        return sql.select(
                        "SELECT fingerprint, query, reply, created FROM idempotency" + THE_KEY,
                        key.owner(),
                        key.route(),
                        key.key())
                .mapTo(First.class)
                .findOne();
    }

    /** Empty if the reply has expired. */
    private <T> Optional<T> replay(First first, IdempotencyKey key, Class<T> type) {
        if (first.created <= clock.millis() - KEPT_MILLIS) {
            return Optional.empty();
        }
        boolean sameBody = first.fingerprint.equals(key.fingerprint());
        if (!sameBody || first.query != null && !first.query.equals(key.query())) {
            throw new BadInputException(Fault.in(
                    "Idempotency-Key",
                    "idempotency-key-reused",
                    "This key was first used with another " + (sameBody ? "query." : "body.")));
        }
        return Optional.of(Json.read(first.reply, type));
    }

    private void remember(Handle sql, IdempotencyKey key, @Nullable String subject, byte[] reply) {
        long bytes = (long) ROW_BYTES + reply.length;
        sql.execute(
                "INSERT INTO idempotency (owner, route, request_key, fingerprint, query, subject, bytes, reply, created) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                key.owner(),
                key.route(),
                key.key(),
                key.fingerprint(),
                key.query(),
                subject,
                bytes,
                reply,
                clock.millis());
        quota.charge(sql, key.owner(), bytes);
    }

    private void delete(Handle sql, String owner, String where, Object... values) {
        quota.charge(
                sql,
                owner,
                -sql.select("DELETE FROM idempotency" + where + " RETURNING bytes", values)
                        .mapTo(long.class)
                        .reduce(0L, Long::sum));
    }
}

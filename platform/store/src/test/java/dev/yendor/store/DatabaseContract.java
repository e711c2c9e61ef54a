package dev.yendor.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.bus.OutgoingRecord;
import dev.yendor.bus.Topic;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.service.Owners;
import dev.yendor.runtime.IdempotencyKey;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.usage.OwnerLimit;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the store promises, on whichever database. */
abstract class DatabaseContract {
    private Database database;

    abstract Database open();

    @BeforeEach
    void create() {
        database = open();
        database.change(transaction -> transaction.sql().execute("CREATE TABLE counter AS SELECT 0 AS n"));
    }

    @AfterEach
    void close() {
        database.close();
    }

    private int count() {
        return database.read(
                sql -> sql.select("SELECT n FROM counter").mapTo(int.class).one());
    }

    private static int increment(Transaction transaction) {
        transaction.lock("counter");
        int next = transaction
                        .sql()
                        .select("SELECT n FROM counter")
                        .mapTo(int.class)
                        .one()
                + 1;
        transaction.sql().execute("UPDATE counter SET n = ?", next);
        return next;
    }

    @Test
    void concurrentWritesAreEachKeptOnceAndRefusedOnesNever() throws Exception {
        ExecutorService clients = Executors.newFixedThreadPool(8);
        List<Callable<Boolean>> calls = IntStream.range(0, 300)
                .<Callable<Boolean>>mapToObj(n -> () -> database.write(transaction -> {
                    increment(transaction);
                    if (n % 3 == 0) {
                        throw new IllegalStateException("refused");
                    }
                    return true;
                }))
                .toList();
        clients.invokeAll(calls);
        clients.shutdown();
        assertThat(count()).isEqualTo(200);
    }

    @Test
    void aRepeatedKeyReturnsTheFirstReplyForADayAndRefusesAnotherBody() {
        var key = Optional.of(new IdempotencyKey("ann", "/v1/x", "k", "body", ""));
        var today = keptAt(0);
        assertThat(today.write(key, Integer.class, DatabaseContract::increment)).isEqualTo(1);
        assertThat(today.write(key, Integer.class, DatabaseContract::increment)).isEqualTo(1);
        assertThatThrownBy(() ->
                        today.earlier(Optional.of(new IdempotencyKey("ann", "/v1/x", "k", "other", "")), Integer.class))
                .isInstanceOf(BadInputException.class);
        assertThat(today.earlier(Optional.of(new IdempotencyKey("bob", "/v1/x", "k", "body", "")), Integer.class))
                .isEmpty();

        var tomorrow = keptAt(25);
        assertThat(tomorrow.write(key, Integer.class, DatabaseContract::increment))
                .isEqualTo(2);
    }

    @Test
    void anOwnerMayHaveALimitOfItsOwnAndUsageLeavesGuestsOut() {
        var quota = new Quota(
                "reply_usage",
                "bytes",
                new OwnerLimit("reply-bytes", 10, Map.of("small", 2L, "large", 5_000_000_000_000L)),
                most -> Fault.of("full", "of " + most));
        database.change(transaction -> Map.of(
                        "small", 2L, "usual", 9L, "large", 4_000_000_000_000L, Owners.guestOf("usual", "one"), 1L)
                .forEach((owner, amount) -> quota.charge(transaction.sql(), owner, amount)));

        assertThatThrownBy(() -> database.change(transaction -> quota.charge(transaction.sql(), "small", 1)))
                .hasMessage("of 2");
        assertThat(database.<Set<String>>read(quota::full)).containsExactly("small");
        assertThat(database.<String>read(sql -> quota.usage().run(sql, null).toString()))
                .isEqualTo("{large=4000000000000, small=2, usual=9}");
        assertThat(database.<Long>read(sql -> quota.usage().used(sql, "new"))).isZero();
    }

    /** With room for two small replies. */
    private Idempotency keptAt(int hoursFromNow) {
        return new Idempotency(
                database,
                new OwnerLimit("reply-bytes", 1100),
                Clock.offset(Clock.systemUTC(), Duration.ofHours(hoursFromNow)));
    }

    private static Optional<IdempotencyKey> key(String owner, String name, String query) {
        return Optional.of(new IdempotencyKey(owner, "/v1/x", name, "body", query));
    }

    @Test
    void aKeyIsRefusedWithAnotherQueryUnlessItWasStoredWithNone() {
        keptAt(0).write(key("ann", "k", "one"), Integer.class, DatabaseContract::increment);
        assertThatThrownBy(() -> keptAt(0).earlier(key("ann", "k", "two"), Integer.class))
                .hasMessageContaining("another query");

        // As release 0.1.0 writes it.
        database.change(transaction -> transaction
                .sql()
                .execute(
                        "INSERT INTO idempotency (owner, route, request_key, fingerprint, reply, created) VALUES ('ann', '/v1/x', 'old', 'body', ?, ?)",
                        Json.bytes(7),
                        System.currentTimeMillis()));
        assertThat(keptAt(0).earlier(key("ann", "old", "two"), Integer.class)).contains(7);
    }

    @Test
    void repliesCountAgainstTheirOwnersQuotaUntilTheyAreForgottenOrExpire() {
        keptAt(0).write(key("ann", "1", ""), "thing", Integer.class, DatabaseContract::increment);
        keptAt(0).write(key("ann", "2", ""), Integer.class, DatabaseContract::increment);
        assertThatThrownBy(() -> keptAt(0).write(key("ann", "3", ""), Integer.class, DatabaseContract::increment))
                .hasMessageContaining("yendor.limits.reply-bytes");
        assertThat(keptAt(0).write(key("bob", "3", ""), Integer.class, DatabaseContract::increment))
                .isEqualTo(3);

        database.change(transaction -> keptAt(0).forget(transaction, "ann", "thing"));
        assertThat(keptAt(0).write(key("ann", "3", ""), Integer.class, DatabaseContract::increment))
                .isEqualTo(4);

        assertThat(keptAt(0).purge()).isFalse();
        assertThat(List.of(keptAt(25).purge(), keptAt(25).purge(), keptAt(25).purge()))
                .containsExactly(true, true, false);
        List<Long> used = database.read(sql ->
                sql.select("SELECT bytes FROM reply_usage").mapTo(long.class).list());
        assertThat(used).containsExactly(0L, 0L);
    }

    @Test
    void theRelayKeepsOrderThroughAnOutageAndSetsAsideWhatCanNeverBeSent() {
        var outbox = new Outbox("/test", () -> {});
        for (String key : List.of("a", "huge", "b", "c")) {
            byte[] value = new byte[key.equals("huge") ? Topic.MAX_RECORD_BYTES + 1 : 1];
            database.change(transaction ->
                    outbox.add(transaction, new OutgoingRecord(Topic.GAME_EVENTS, key, value, Map.of())));
        }
        List<String> sent = new ArrayList<>();
        var down = new AtomicBoolean(true);
        var relay = new OutboxRelay(
                database,
                record -> record.key().equals("b") && down.getAndSet(false)
                        ? CompletableFuture.failedFuture(new TimeoutException())
                        : CompletableFuture.completedFuture(sent.add(record.key())));

        assertThat(relay.sendSome()).isTrue();
        assertThatThrownBy(relay::sendSome).hasMessageContaining("Kafka did not take");
        assertThat(relay.sendSome()).isTrue();
        assertThat(relay.sendSome()).isFalse();

        assertThat(sent).containsExactly("a", "b", "c");
        List<String> left = database.read(sql -> sql.select("SELECT record_key FROM outbox WHERE set_aside IS NOT NULL")
                .mapTo(String.class)
                .list());
        assertThat(left).containsExactly("huge");
    }
}

package dev.yendor.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.bus.Letter;
import dev.yendor.bus.Topic;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.http.IdempotencyKey;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
        var key = Optional.of(new IdempotencyKey("ann", "/v1/x", "k", "body"));
        var today = new Idempotency(database);
        assertThat(today.write(key, Integer.class, DatabaseContract::increment)).isEqualTo(1);
        assertThat(today.write(key, Integer.class, DatabaseContract::increment)).isEqualTo(1);
        assertThatThrownBy(() ->
                        today.earlier(Optional.of(new IdempotencyKey("ann", "/v1/x", "k", "other")), Integer.class))
                .isInstanceOf(BadInputException.class);
        assertThat(today.earlier(Optional.of(new IdempotencyKey("bob", "/v1/x", "k", "body")), Integer.class))
                .isEmpty();

        var tomorrow = new Idempotency(database, Clock.offset(Clock.systemUTC(), Duration.ofHours(25)));
        assertThat(tomorrow.write(key, Integer.class, DatabaseContract::increment))
                .isEqualTo(2);
    }

    @Test
    void theRelayKeepsOrderThroughAnOutageAndSetsAsideWhatCanNeverBeSent() {
        var outbox = new Outbox("/test", () -> {});
        for (String key : List.of("a", "huge", "b", "c")) {
            byte[] value = new byte[key.equals("huge") ? Topic.MAX_RECORD_BYTES + 1 : 1];
            database.change(
                    transaction -> outbox.add(transaction, new Letter(Topic.GAME_EVENTS, key, value, Map.of())));
        }
        List<String> sent = new ArrayList<>();
        var down = new AtomicBoolean(true);
        var relay = new Relay(
                database,
                letter -> letter.key().equals("b") && down.getAndSet(false)
                        ? CompletableFuture.failedFuture(new TimeoutException())
                        : CompletableFuture.completedFuture(sent.add(letter.key())));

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

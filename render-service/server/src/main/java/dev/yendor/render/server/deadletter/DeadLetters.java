package dev.yendor.render.server.deadletter;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.bus.Bus;
import dev.yendor.bus.ConsumerPolicy;
import dev.yendor.bus.DeadLetter;
import dev.yendor.bus.OutgoingRecord;
import dev.yendor.bus.Topic;
import dev.yendor.http.ProblemException;
import dev.yendor.render.server.Channels;
import dev.yendor.runtime.IdempotencyKey;
import dev.yendor.runtime.Json;
import dev.yendor.store.Database;
import dev.yendor.store.Idempotency;
import dev.yendor.store.Outbox;
import dev.yendor.store.Transaction;
import io.smallrye.reactive.messaging.annotations.Blocking;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Copies the dead-letter topic into the database, where an admin can go through it. The newest thousand are kept. */
@ApplicationScoped
class DeadLetters {
    private static final int KEPT = 1000;

    private final Database database;
    private final Idempotency idempotency;
    private final Outbox outbox;
    private final Bus bus;

    /** A row of the table. */
    public record Row(
            String id, String topic, String recordKey, String headers, byte[] payload, String cause, long created) {}

    DeadLetters(Database database, Idempotency idempotency, Outbox outbox, Bus bus) {
        this.database = database;
        this.idempotency = idempotency;
        this.outbox = outbox;
        this.bus = bus;
    }

    @Incoming(Channels.LETTERS_IN)
    @Blocking
    void keep(ConsumerRecord<String, byte[]> record) {
        DeadLetter letter = DeadLetter.read(record);
        String id = "%013d-%d".formatted(record.timestamp(), record.offset());
        ConsumerPolicy.outlastOutages(() -> database.change(transaction -> {
            transaction
                    .sql()
                    .execute(
                            "INSERT INTO dead_letter (id, topic, record_key, headers, payload, cause, created) VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                            id,
                            text(letter.topic()),
                            text(letter.key()),
                            Json.text(Routing.of(letter.headers())),
                            letter.value(),
                            text(letter.cause()),
                            record.timestamp());
            transaction
                    .sql()
                    .execute(
                            "DELETE FROM dead_letter WHERE id <= (SELECT id FROM dead_letter ORDER BY id DESC LIMIT 1 OFFSET ?)",
                            KEPT);
        }));
    }

    /** PostgreSQL takes no zero in text. */
    private static String text(String any) {
        return any.replace('\0', '?');
    }

    /** The headers that a retried record gets back; empty where it had none. */
    record Routing(String owner, String type, String contentType) {
        static Routing of(Map<String, String> headers) {
            return new Routing(
                    headers.getOrDefault(OutgoingRecord.OWNER, ""),
                    headers.getOrDefault(OutgoingRecord.TYPE, ""),
                    headers.getOrDefault(OutgoingRecord.CONTENT_TYPE, ""));
        }

        Map<String, String> headers() {
            Map<String, String> headers = new HashMap<>(Map.of(
                    OutgoingRecord.OWNER, owner, OutgoingRecord.TYPE, type, OutgoingRecord.CONTENT_TYPE, contentType));
            headers.values().removeIf(String::isEmpty);
            return headers;
        }
    }

    /** Payloads are cut short here. */
    List<Row> list(int size, @Nullable String cursor, int payloadBytes) {
        return database.read(sql -> sql.select(
                        "SELECT id, topic, record_key, headers, substr(payload, 1, ?) AS payload, cause, created FROM dead_letter WHERE id < ? ORDER BY id DESC LIMIT ?",
                        payloadBytes,
                        requireNonNullElse(cursor, "z"),
                        size)
                .mapTo(Row.class)
                .list());
    }

    Row get(String id) {
        return database.read(sql -> get(sql, id));
    }

    private static Row get(Handle sql, String id) {
        return sql.select("SELECT * FROM dead_letter WHERE id = ?", id)
                .mapTo(Row.class)
                .findOne()
                .orElseThrow(() -> ProblemException.notFound("dead letter", id));
    }

    /** Puts the record back on its topic. */
    Row retry(String id, Optional<IdempotencyKey> key) {
        return idempotency.write(key, Row.class, transaction -> {
            Row letter = remove(transaction, id);
            Topic topic = Stream.of(Topic.values())
                    .filter(known -> bus.name(known).equals(letter.topic()))
                    .findFirst()
                    .orElseThrow(() -> ProblemException.conflict(
                            "unknown-topic",
                            "The record is from '" + letter.topic() + "', which is not one of this server's topics."));
            Routing routing = Json.read(letter.headers(), Routing.class);
            outbox.add(transaction, new OutgoingRecord(topic, letter.recordKey(), letter.payload(), routing.headers()));
            return letter;
        });
    }

    void delete(String id) {
        database.change(transaction -> remove(transaction, id));
    }

    private static Row remove(Transaction transaction, String id) {
        transaction.lock("dead letters");
        Row letter = get(transaction.sql(), id);
        transaction.sql().execute("DELETE FROM dead_letter WHERE id = ?", id);
        return letter;
    }
}

package dev.yendor.store;

import dev.yendor.bus.Letter;
import dev.yendor.bus.Topic;
import dev.yendor.contracts.event.CloudEvent;
import dev.yendor.http.Ids;
import dev.yendor.http.Json;
import dev.yendor.http.watch.Tracing;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Stores a record for Kafka in the transaction of the change that it tells of. {@link Relay} sends it. */
public final class Outbox {
    private final String source;
    private final Runnable wake;

    /**
     * @param source the events' CloudEvents source
     * @param wake told when there is something to send
     */
    public Outbox(String source, Runnable wake) {
        this.source = source;
        this.wake = wake;
    }

    /** Adds a CloudEvent. A subject's events keep their order if each transaction first takes the subject's lock. */
    public void publish(Transaction transaction, Topic topic, String type, String owner, String subject, Object data) {
        var event = new CloudEvent<>(
                "1.0",
                Ids.next(),
                source,
                type,
                subject,
                Instant.now().truncatedTo(ChronoUnit.MILLIS).toString(),
                owner,
                data);
        var headers = Map.of("content-type", "application/cloudevents+json", Letter.OWNER, owner, Letter.TYPE, type);
        add(transaction, new Letter(topic, subject, Json.bytes(event), headers));
    }

    public void add(Transaction transaction, Letter letter) {
        Map<String, String> headers = new TreeMap<>(letter.headers());
        Optional.ofNullable(Tracing.current()).ifPresent(trace -> headers.put(Tracing.HEADER, trace));
        transaction
                .sql()
                .execute(
                        "INSERT INTO outbox (topic, record_key, headers, payload, created) VALUES (?, ?, ?, ?, ?)",
                        letter.topic().name(),
                        letter.key(),
                        Json.text(headers),
                        letter.value(),
                        System.currentTimeMillis());
        transaction.afterCommit(wake);
    }
}

package dev.yendor.store;

import dev.yendor.bus.OutgoingRecord;
import dev.yendor.bus.Topic;
import dev.yendor.contracts.event.CloudEvent;
import dev.yendor.runtime.Ids;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.Tracing;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Stores a record for Kafka in the transaction of the change that it tells of. {@link OutboxRelay} sends it. */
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
    public CloudEvent<?> publish(
            Transaction transaction, Topic topic, String type, String owner, String subject, Object data) {
        var event = new CloudEvent<>(
                "1.0",
                Ids.next(),
                source,
                type,
                subject,
                Instant.now().truncatedTo(ChronoUnit.MILLIS).toString(),
                owner,
                data);
        var headers = Map.of(
                OutgoingRecord.CONTENT_TYPE,
                OutgoingRecord.CLOUD_EVENT,
                OutgoingRecord.OWNER,
                owner,
                OutgoingRecord.TYPE,
                type);
        add(transaction, new OutgoingRecord(topic, subject, Json.bytes(event), headers));
        return event;
    }

    public void add(Transaction transaction, OutgoingRecord record) {
        Map<String, String> headers = new TreeMap<>(record.headers());
        Optional.ofNullable(Tracing.current()).ifPresent(trace -> headers.put(Tracing.HEADER, trace));
        transaction
                .sql()
                .execute(
                        "INSERT INTO outbox (topic, record_key, headers, payload, created) VALUES (?, ?, ?, ?, ?)",
                        record.topic().name(),
                        record.key(),
                        Json.text(headers),
                        record.value(),
                        System.currentTimeMillis());
        transaction.afterCommit(wake);
    }
}

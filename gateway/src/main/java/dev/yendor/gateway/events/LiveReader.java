package dev.yendor.gateway.events;

import dev.yendor.bus.Bus;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.jspecify.annotations.Nullable;

/** Reads the end of every partition, in no consumer group, and hands each event to the subscribers that have kept up. */
final class LiveReader {
    /** An event ends the wait at once. */
    private static final Duration POLL = Duration.ofSeconds(5);

    private static final long EXPIRY_CHECK_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final Bus bus;
    private final Consumer<Subscriber> onBehind;
    private final Map<String, Set<Subscriber>> byOwner = new HashMap<>();
    private volatile @Nullable Reading reading;
    private long[] next = {};
    private volatile Oldest oldest = new Oldest(new long[0], new long[0]);
    private long expiryChecked;

    /** Where each partition begins, and since when this reader has known it to begin there. */
    private record Oldest(long[] offsets, long[] since) {
        Oldest update(long[] now) {
            return new Oldest(
                    now,
                    IntStream.range(0, now.length)
                            .mapToLong(partition -> since(partition, now[partition]))
                            .toArray());
        }

        long since(int partition, long offset) {
            return partition < offsets.length && offsets[partition] == offset
                    ? since[partition]
                    : System.currentTimeMillis();
        }
    }

    private record Reading(EventPartitions partitions, KafkaConsumer<String, byte[]> reader) {}

    /** @param onBehind takes over a subscriber that cannot keep up */
    LiveReader(Bus bus, Consumer<Subscriber> onBehind) {
        this.bus = bus;
        this.onBehind = onBehind;
    }

    /** Empty until Kafka has been reached. */
    Optional<EventPartitions> partitions() {
        return Optional.ofNullable(reading).map(Reading::partitions);
    }

    synchronized long[] position() {
        return next.clone();
    }

    /** A moment by which a partition began at this offset already: no later event has expired from it. */
    long beganAt(int partition, long offset) {
        return oldest.since(partition, offset);
    }

    /** Takes a subscriber on, unless there are events between its cursor and the tail. */
    synchronized boolean join(Subscriber subscriber, Cursor cursor) {
        if (cursor.isBehind(next)) {
            return false;
        }
        subscriber.caughtUp();
        byOwner.computeIfAbsent(subscriber.filter.owner(), owner -> new HashSet<>())
                .add(subscriber);
        if (subscriber.isClosed()) {
            leave(subscriber);
        }
        return true;
    }

    synchronized void leave(Subscriber subscriber) {
        byOwner.computeIfPresent(
                subscriber.filter.owner(),
                (owner, others) -> others.remove(subscriber) && others.isEmpty() ? null : others);
    }

    /** One step of the tail's thread. */
    boolean read() {
        Reading open = Optional.ofNullable(reading).orElseGet(this::connect);
        deliver(open.reader().poll(POLL), open.partitions());
        if (System.nanoTime() - expiryChecked > EXPIRY_CHECK_NANOS) {
            expiryChecked = System.nanoTime();
            oldest = oldest.update(open.partitions()
                    .offsets(open.reader().beginningOffsets(open.partitions().all())));
        }
        return true;
    }

    private Reading connect() {
        var partitions = new EventPartitions(bus);
        KafkaConsumer<String, byte[]> reader = bus.newReader(POLL);
        try {
            reader.assign(partitions.all());
            reader.seekToEnd(partitions.all());
            long[] ends = partitions.offsets(reader::position);
            oldest = oldest.update(partitions.offsets(reader.beginningOffsets(partitions.all())));
            expiryChecked = System.nanoTime();
            synchronized (this) {
                next = ends;
            }
        } catch (RuntimeException e) {
            reader.close();
            throw e;
        }
        var open = new Reading(partitions, reader);
        reading = open;
        return open;
    }

    private synchronized void deliver(ConsumerRecords<String, byte[]> records, EventPartitions partitions) {
        for (ConsumerRecord<String, byte[]> record : records) {
            EventFilter.Event event = EventFilter.Event.of(record, partitions);
            if (event.offset() != next[event.partition()]) {
                jumpTo(event);
            }
            for (Subscriber subscriber : List.copyOf(byOwner.getOrDefault(event.owner(), Set.of()))) {
                // Others' events have gone by unseen, and need not be read again after a break.
                Cursor cursor = subscriber.cursor();
                IntStream.range(0, next.length).forEach(partition -> cursor.advance(partition, next[partition]));
                if (!subscriber.offer(event)) {
                    leave(subscriber);
                    onBehind.accept(subscriber);
                }
            }
            next[event.partition()] = event.offset() + 1;
        }
    }

    /** Events expired, or the log was replaced, while this reader was cut off. Nobody can tell whose they were. */
    private void jumpTo(EventFilter.Event event) {
        Gap gap = event.offset() > next[event.partition()] ? Gap.EXPIRED : Gap.AHEAD;
        next[event.partition()] = event.offset();
        byOwner.values().stream()
                .flatMap(Set::stream)
                .filter(subscriber -> subscriber.cursor().follows(event.partition()))
                .forEach(subscriber -> {
                    subscriber.cursor().moveTo(event.partition(), event.offset());
                    subscriber.report(gap);
                });
    }
}

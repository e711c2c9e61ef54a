package dev.yendor.gateway.events;

import static java.util.Objects.requireNonNull;

import dev.yendor.bus.Bus;
import dev.yendor.runtime.work.Watchdog;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndTimestamp;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Reads the past for subscribers that start there or have fallen behind, a slice each in turn, until they can join the tail. */
final class HistoryReader {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final long SLICE_NANOS = TimeUnit.SECONDS.toNanos(1);
    /** How far before a subject's creation to start looking, since machines' clocks differ. */
    static final long CLOCK_SLACK_MILLIS = 30_000;

    private final Bus bus;
    private final LiveReader live;
    /** Bounded by the number of open streams. */
    private final Queue<Subscriber> waiting;

    private @Nullable KafkaConsumer<String, byte[]> reader;

    HistoryReader(Bus bus, LiveReader live, Queue<Subscriber> waiting) {
        this.bus = bus;
        this.live = live;
        this.waiting = waiting;
    }

    /** One round of the catch-up's thread. Returns whether anyone could be served. */
    boolean serve() {
        waiting.removeIf(Subscriber::isClosed);
        Optional<EventPartitions> partitions = live.partitions();
        boolean served = false;
        for (int turns = partitions.isEmpty() ? 0 : waiting.size(); turns > 0; turns--) {
            Watchdog.advanced();
            Subscriber subscriber = waiting.remove();
            boolean done = false;
            try {
                served |= !subscriber.isFull();
                done = !subscriber.isFull() && serve(subscriber, partitions.orElseThrow());
            } finally {
                if (!done) {
                    waiting.add(subscriber);
                }
            }
        }
        return served;
    }

    /** Returns whether the subscriber has left this queue. */
    private boolean serve(Subscriber subscriber, EventPartitions partitions) {
        Cursor cursor = subscriber.cursor(since -> start(subscriber, since, partitions));
        if (cursor.partitions() != partitions.all().size()) {
            subscriber.end();
            return true;
        }
        long[] goal = live.position();
        skipGaps(subscriber, goal, partitions);
        if (live.join(subscriber, cursor)) {
            return true;
        }
        int[] behind = IntStream.range(0, goal.length)
                .filter(partition -> cursor.awaits(partition, goal[partition] - 1))
                .toArray();
        if (behind.length > 0) {
            reader().assign(IntStream.of(behind).mapToObj(partitions.all()::get).toList());
            IntStream.of(behind)
                    .forEach(partition -> reader().seek(partitions.all().get(partition), cursor.at(partition)));
        }
        for (long start = System.nanoTime(); cursor.isBehind(goal) && System.nanoTime() - start < SLICE_NANOS; ) {
            for (ConsumerRecord<String, byte[]> record : reader().poll(POLL)) {
                if (!subscriber.offer(EventFilter.Event.of(record, partitions))) {
                    return false;
                }
            }
        }
        return live.join(subscriber, cursor);
    }

    /** Moves a cursor that is outside Kafka's log to the nearest end of it. */
    private void skipGaps(Subscriber subscriber, long[] goal, EventPartitions partitions) {
        Cursor cursor = subscriber.cursor();
        // The id may only be from a replica that has read further than this one, so Kafka decides.
        long[] ends = cursor.isAhead(goal) ? partitions.offsets(reader().endOffsets(partitions.all())) : goal;
        if (cursor.isAhead(ends)) {
            IntStream.range(0, ends.length)
                    .forEach(partition -> cursor.moveTo(partition, Math.min(cursor.at(partition), ends[partition])));
            subscriber.report(Gap.AHEAD);
        }
        long[] oldest = cursor.isBehind(goal) ? partitions.offsets(reader().beginningOffsets(partitions.all())) : goal;
        if (cursor.isBehind(oldest)) {
            IntStream.range(0, oldest.length).forEach(partition -> cursor.advance(partition, oldest[partition]));
            subscriber.report(Gap.EXPIRED);
        }
    }

    /** The first offsets from a moment on, in the partitions that a subscriber's events can be in. */
    private Cursor start(Subscriber subscriber, Position.Since since, EventPartitions partitions) {
        String subject = subscriber.filter.subject();
        long[] offsets = live.position();
        int[] followed = IntStream.range(0, offsets.length)
                .filter(partition -> subject == null || partitions.carries(partition, subject))
                .toArray();
        Map<TopicPartition, Long> times = IntStream.of(followed)
                .mapToObj(partitions.all()::get)
                .collect(Collectors.toMap(each -> each, each -> since.millis()));
        Map<TopicPartition, OffsetAndTimestamp> found = reader().offsetsForTimes(times);
        Map<TopicPartition, Long> oldest = reader().beginningOffsets(times.keySet());
        long begun = since.millis() + (subject == null ? 0 : CLOCK_SLACK_MILLIS);

        long[] start = new long[offsets.length];
        Arrays.fill(start, Cursor.UNFOLLOWED);
        for (int partition : followed) {
            OffsetAndTimestamp first = found.get(partitions.all().get(partition));
            long kept = requireNonNull(oldest.get(partitions.all().get(partition)));
            start[partition] = first == null ? Math.max(kept, offsets[partition]) : first.offset();
            boolean nothingOlderIsKept = start[partition] == kept && (first == null || first.timestamp() > begun);
            if (kept > 0 && nothingOlderIsKept && live.beganAt(partition, kept) > begun) {
                subscriber.doubtStart();
            }
        }
        return new Cursor(start);
    }

    private KafkaConsumer<String, byte[]> reader() {
        if (reader == null) {
            reader = bus.newReader(Duration.ofMillis(1));
        }
        return reader;
    }
}

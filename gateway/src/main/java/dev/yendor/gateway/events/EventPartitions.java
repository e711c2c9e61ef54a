package dev.yendor.gateway.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.yendor.bus.Bus;
import dev.yendor.bus.Topic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.internals.BuiltInPartitioner;
import org.apache.kafka.common.TopicPartition;

/** Every partition of the event topics, numbered together. A place in the events is an offset for each. */
final class EventPartitions {
    private final List<TopicPartition> all = new ArrayList<>();
    private final Map<String, Integer> widths = new HashMap<>();

    EventPartitions(Bus bus) {
        for (Topic topic : List.of(Topic.GAME_EVENTS, Topic.JOB_EVENTS)) {
            widths.put(bus.name(topic), bus.partitions(topic));
            IntStream.range(0, bus.partitions(topic))
                    .forEach(number -> all.add(new TopicPartition(bus.name(topic), number)));
        }
    }

    List<TopicPartition> all() {
        return all;
    }

    int of(String topic, int partition) {
        return all.indexOf(new TopicPartition(topic, partition));
    }

    /** Whether a subject's events would be in a partition, by the producer's own rule. */
    boolean carries(int index, String subject) {
        TopicPartition partition = all.get(index);
        return BuiltInPartitioner.partitionForKey(
                        subject.getBytes(UTF_8), requireNonNull(widths.get(partition.topic())))
                == partition.partition();
    }

    long[] offsets(Map<TopicPartition, Long> known) {
        return offsets(partition -> requireNonNull(known.get(partition)));
    }

    long[] offsets(ToLongFunction<TopicPartition> offset) {
        return all.stream().mapToLong(offset).toArray();
    }
}

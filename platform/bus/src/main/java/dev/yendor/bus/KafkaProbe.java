package dev.yendor.bus;

import static java.util.Objects.requireNonNull;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;

/** Asks Kafka how it is. Each question takes a few seconds at most, and throws {@link KafkaException} if it gets no answer. */
@Singleton
public final class KafkaProbe {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Bus bus;
    private final KafkaSettings settings;
    private @Nullable Admin admin;

    /** A consumer in a group of one topic: its client id, and the partitions that it has. */
    public record Member(String client, List<Integer> partitions) {}

    KafkaProbe(Bus bus, KafkaSettings settings) {
        this.bus = bus;
        this.settings = settings;
    }

    /** Returns if Kafka answers. Topics that it has lost, with its disk perhaps, are made again. */
    public void ping() {
        try {
            await(admin().describeTopics(
                            Stream.of(Topic.values()).map(bus::name).toList())
                    .allTopicNames());
        } catch (UnknownTopicOrPartitionException lost) {
            bus.createTopicsAgain();
        }
    }

    /** @param group its name after the prefix */
    public List<Member> members(String group) {
        String id = settings.prefix() + group;
        try {
            return await(requireNonNull(admin().describeConsumerGroups(List.of(id))
                            .describedGroups()
                            .get(id)))
                    .members()
                    .stream()
                    .map(member -> new Member(
                            member.clientId(),
                            member.assignment().topicPartitions().stream()
                                    .map(TopicPartition::partition)
                                    .toList()))
                    .toList();
        } catch (GroupIdNotFoundException never) {
            return List.of();
        }
    }

    private static <T> T await(Future<T> answer) {
        try {
            return answer.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof KafkaException cause ? cause : new KafkaException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new KafkaException(e);
        }
    }

    private synchronized Admin admin() {
        if (admin == null) {
            admin = bus.newAdmin(PATIENCE);
        }
        return admin;
    }

    @PreDestroy
    synchronized void close() {
        if (admin != null) {
            admin.close(Duration.ZERO);
        }
    }
}

package dev.yendor.channels;

import static org.assertj.core.api.Assertions.assertThat;

import io.smallrye.config.SmallRyeConfigBuilder;
import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.kafka.IncomingKafkaRecord;
import io.smallrye.reactive.messaging.kafka.KafkaConnectorIncomingConfiguration;
import io.smallrye.reactive.messaging.kafka.KafkaConsumer;
import io.smallrye.reactive.messaging.kafka.commit.ContextHolder;
import io.smallrye.reactive.messaging.kafka.commit.KafkaCommitHandler;
import io.vertx.mutiny.core.Vertx;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PromptCommitsTest {
    private static final TopicPartition PARTITION = new TopicPartition("work", 0);
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Vertx vertx = Vertx.vertx();
    private final List<Object> commits = new ArrayList<>();
    private final KafkaCommitHandler handler = handler();

    /** Its consumer takes commits, and is too busy polling to answer anything else. */
    private KafkaCommitHandler handler() {
        var consumer = (KafkaConsumer<?, ?>) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {KafkaConsumer.class},
                (self, method, arguments) -> switch (method.getName()) {
                    case "configuration" -> Map.of("group.id", "workers");
                    case "commit" -> Uni.createFrom().voidItem().invoke(() -> commits.add(arguments[0]));
                    default -> Uni.createFrom().nothing();
                });
        var settings = new KafkaConnectorIncomingConfiguration(new SmallRyeConfigBuilder()
                .withDefaultValue("channel-name", "requests")
                .withDefaultValue("value.deserializer", "unused")
                .withDefaultValue("auto.commit.interval.ms", "600000")
                .build());
        KafkaCommitHandler made = new PromptCommits().create(settings, vertx, consumer, (failure, fatal) -> {});
        ((ContextHolder) made).capture(vertx.getOrCreateContext());
        made.partitionsAssigned(List.of(PARTITION));
        return made;
    }

    @AfterEach
    void close() {
        vertx.closeAndAwait();
    }

    private IncomingKafkaRecord<String, String> receive(long offset) {
        var record = new ConsumerRecord<>(PARTITION.topic(), PARTITION.partition(), offset, "job", "chunk");
        return handler.received(new IncomingKafkaRecord<>(record, "requests", 0, handler, null, false))
                .await()
                .atMost(PATIENCE);
    }

    @Test
    void aPartitionsFirstRecordDoesNotWaitForThePoll() {
        assertThat(receive(40).getPayload()).isEqualTo("chunk");
    }

    @Test
    void nothingIsCommittedPastARecordThatIsNotDone() {
        var first = receive(40);
        receive(41);
        var third = receive(42);
        handler.handle(third).await().atMost(PATIENCE);
        handler.handle(first).await().atMost(PATIENCE);

        handler.terminate(false);

        assertThat(commits).containsExactly(Map.of(PARTITION, new OffsetAndMetadata(41)));
    }
}

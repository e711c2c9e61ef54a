package dev.yendor.channels;

import io.smallrye.common.annotation.Identifier;
import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.kafka.KafkaConnectorIncomingConfiguration;
import io.smallrye.reactive.messaging.kafka.KafkaConsumer;
import io.smallrye.reactive.messaging.kafka.commit.KafkaCommitHandler;
import io.smallrye.reactive.messaging.kafka.commit.KafkaThrottledLatestProcessedCommit;
import io.vertx.mutiny.core.Vertx;
import jakarta.inject.Singleton;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * SmallRye's throttled commits, less one question. They hold back a partition's first record to ask for its committed offset,
 * and the question waits behind a whole poll: seconds for each partition that a consumer gains. The answer only keeps a record
 * from before a rebalance from being committed again, which at worst repeats some records, and every consumer bears that.
 */
@Singleton
@Identifier("prompt")
final class PromptCommits implements KafkaCommitHandler.Factory {
    @Override
    public KafkaCommitHandler create(
            KafkaConnectorIncomingConfiguration config,
            Vertx vertx,
            KafkaConsumer<?, ?> consumer,
            BiConsumer<Throwable, Boolean> reportFailure) {
        var unasked = (KafkaConsumer<?, ?>) Proxy.newProxyInstance(
                KafkaConsumer.class.getClassLoader(),
                new Class<?>[] {KafkaConsumer.class},
                (self, method, arguments) -> method.getName().equals("committed")
                        ? Uni.createFrom().item(Map.of())
                        : method.invoke(consumer, arguments));
        return new KafkaThrottledLatestProcessedCommit.Factory().create(config, vertx, unasked, reportFailure);
    }
}

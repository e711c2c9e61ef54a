package dev.yendor.render.server.farm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.bus.Bus;
import dev.yendor.bus.Topic;
import dev.yendor.render.server.Channels;
import dev.yendor.render.server.schedule.ChunkRequest;
import dev.yendor.render.server.schedule.Scheduler;
import dev.yendor.runtime.Tracing;
import io.smallrye.reactive.messaging.kafka.api.OutgoingKafkaRecordMetadata;
import jakarta.inject.Singleton;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Emitter;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.eclipse.microprofile.reactive.messaging.OnOverflow;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The way to the workers. */
@Singleton
final class ChunkSender {
    private static final Logger LOG = Logger.getLogger(ChunkSender.class);

    private final Emitter<ChunkRequest> emitter;
    private final Bus bus;
    private volatile int partitions;

    ChunkSender(
            @Channel(Channels.REQUESTS_OUT) @OnOverflow(value = OnOverflow.Strategy.BUFFER, bufferSize = 4096)
                    Emitter<ChunkRequest> emitter,
            Bus bus) {
        this.emitter = emitter;
        this.bus = bus;
    }

    /** Learns the topic's partitions, which may mean waiting for Kafka. */
    void connect() {
        partitions = bus.partitions(Topic.RENDER_REQUESTS);
    }

    /** None until Kafka has been reached. */
    int partitions() {
        return partitions;
    }

    void send(Scheduler.Send send, @Nullable String trace) {
        var headers = new RecordHeaders();
        if (trace != null) {
            headers.add(Tracing.HEADER, trace.getBytes(UTF_8));
        }
        var place = OutgoingKafkaRecordMetadata.<String>builder()
                .withKey(send.request().job())
                .withPartition(send.partition())
                .withHeaders(headers)
                .build();
        try {
            emitter.send(Message.of(send.request()).addMetadata(place));
        } catch (IllegalStateException full) {
            LOG.warn("A chunk could not be sent, and will be again at its deadline: " + full.getMessage());
        }
    }
}

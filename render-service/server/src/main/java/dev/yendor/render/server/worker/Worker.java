package dev.yendor.render.server.worker;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.http.Caller;
import dev.yendor.http.Ids;
import dev.yendor.http.Json;
import dev.yendor.http.MemoryBudget;
import dev.yendor.render.server.Channels;
import dev.yendor.render.server.letters.Consuming;
import dev.yendor.render.server.plan.Plans;
import dev.yendor.render.server.schedule.ChunkReport;
import dev.yendor.render.server.schedule.ChunkReport.Kind;
import dev.yendor.render.server.schedule.ChunkRequest;
import dev.yendor.render.server.schedule.Order;
import dev.yendor.render.server.storage.Blobs;
import dev.yendor.render.server.storage.Draft;
import dev.yendor.render.server.storage.Keys;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.smallrye.reactive.messaging.MutinyEmitter;
import io.smallrye.reactive.messaging.annotations.Blocking;
import io.smallrye.reactive.messaging.kafka.api.IncomingKafkaRecordMetadata;
import io.smallrye.reactive.messaging.kafka.api.OutgoingKafkaRecordMetadata;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.apache.commons.lang3.StringUtils;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * For each request: says that it has started, draws, stores, reports, and only then acknowledges. Drawing needs an easel,
 * of which there is one for each thread; storing and reporting overlap with the next chunk's drawing.
 */
@ApplicationScoped
class Worker {
    private static final Logger LOG = Logger.getLogger(Worker.class);
    private static final int LONGEST_CAUSE = 500;

    private final MutinyEmitter<byte[]> results;
    private final Blobs blobs;
    private final Consuming consuming;
    private final Shift shift;
    private final BlockingQueue<Easel> easels;
    private final String name;
    private final Phases phases;

    Worker(
            @Channel(Channels.RESULTS_OUT) MutinyEmitter<byte[]> results,
            Blobs blobs,
            Plans plans,
            MemoryBudget memory,
            Consuming consuming,
            Shift shift,
            MeterRegistry meters,
            @ConfigProperty(name = "yendor.instance") Optional<String> instance) {
        this.results = results;
        this.blobs = blobs;
        this.consuming = consuming;
        this.shift = shift;
        phases = Phases.in(meters);
        easels = new ArrayBlockingQueue<>(
                shift.threads(),
                true,
                Stream.generate(() -> new Easel(plans, memory, phases))
                        .limit(shift.threads())
                        .toList());
        name = instance.orElseGet(() -> UUID.randomUUID().toString());
    }

    @Incoming(Channels.REQUESTS_IN)
    @Blocking(value = Channels.WORKER_POOL, ordered = false)
    @SuppressWarnings("unchecked")
    CompletionStage<Void> take(Message<byte[]> message) {
        ConsumerRecord<String, byte[]> record = message.getMetadata(IncomingKafkaRecordMetadata.class)
                .orElseThrow()
                .getRecord();
        boolean handled = shift.work(() -> consuming
                .parse(record, ChunkRequest.class)
                .map(request -> handle(request, record))
                .orElse(true));
        // What is not acknowledged goes to whichever worker gets the partition next.
        return handled ? message.ack() : CompletableFuture.completedFuture(null);
    }

    private boolean handle(ChunkRequest request, ConsumerRecord<String, byte[]> record) {
        if (!Caller.isName(request.owner())
                || Ids.createdAt(request.job()).isEmpty()
                || request.count() < 1
                || request.count() > Order.MOST_CHUNK_FRAMES) {
            consuming.bury(record, new IllegalArgumentException("No coordinator would send this request"));
            return true;
        }
        try {
            return System.currentTimeMillis() > request.deadline() || wasHalted(request) || render(request);
        } catch (IOException | RuntimeException e) {
            if (e instanceof NoSuchFileException && wasHalted(request)) {
                return true; // The job was deleted under it.
            }
            boolean unstored =
                    e instanceof IOException && !(e instanceof NoSuchFileException || e instanceof ZipException);
            LOG.warnf(
                    e instanceof RuntimeException && !(e instanceof BadInputException) ? e : null,
                    "Chunk %d of job %s failed: %s",
                    request.number(),
                    request.job(),
                    e);
            String cause = e instanceof NoSuchFileException
                    ? "its plan or scene is missing from the frame store"
                    : requireNonNullElse(e.getMessage(), e.toString());
            report(request, unstored ? Kind.UNSTORED : Kind.FAILED, 0, StringUtils.abbreviate(cause, LONGEST_CAUSE));
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private boolean wasHalted(ChunkRequest request) {
        try {
            return blobs.exists(Keys.halt(request.owner(), request.job(), request.epoch()));
        } catch (IOException unknown) {
            return false;
        }
    }

    /** Returns false, having done nothing, if the worker began to drain first. */
    private boolean render(ChunkRequest request) throws IOException, InterruptedException {
        try (Draft draft = blobs.draft(Keys.chunk(request.owner(), request.job(), request.number()))) {
            long bytes;
            Easel easel = easels.take();
            try {
                if (shift.isOver()) {
                    return false;
                }
                // Kafka must have this before the work starts, or a chunk that kills the worker would never use up its
                // attempts.
                report(request, Kind.STARTED, 0, null);
                bytes = easel.draw(request, draft);
            } finally {
                easels.add(easel);
            }
            Timer.Sample sample = Timer.start();
            draft.commit();
            sample.stop(phases.store());
            report(request, Kind.DONE, bytes, null);
            return true;
        }
    }

    private void report(ChunkRequest request, Kind kind, long bytes, @Nullable String cause) {
        byte[] json =
                Json.bytes(new ChunkReport(request.job(), request.number(), request.send(), kind, name, bytes, cause));
        var key = OutgoingKafkaRecordMetadata.<String>builder()
                .withKey(request.job())
                .build();
        Consuming.persist(() -> results.sendMessageAndAwait(Message.of(json).addMetadata(key)));
    }
}

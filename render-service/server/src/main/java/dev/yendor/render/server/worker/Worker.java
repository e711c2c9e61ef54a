package dev.yendor.render.server.worker;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.bus.ConsumerPolicy;
import dev.yendor.bus.JsonDeserializer;
import dev.yendor.bus.Parsed;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.service.Owners;
import dev.yendor.render.server.Channels;
import dev.yendor.render.server.plan.NotUnderstoodException;
import dev.yendor.render.server.plan.Plans;
import dev.yendor.render.server.schedule.ChunkReport;
import dev.yendor.render.server.schedule.ChunkReport.Kind;
import dev.yendor.render.server.schedule.ChunkRequest;
import dev.yendor.render.server.schedule.JobSpec;
import dev.yendor.render.server.schedule.WorkTime;
import dev.yendor.render.server.storage.BlobKeys;
import dev.yendor.render.server.storage.Blobs;
import dev.yendor.render.server.storage.ExpiryMark;
import dev.yendor.render.server.storage.PendingBlob;
import dev.yendor.render.shot.Shots;
import dev.yendor.runtime.Ids;
import dev.yendor.runtime.Outage;
import dev.yendor.runtime.admission.MemoryBudget;
import dev.yendor.runtime.settings.ProcessSettings;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.smallrye.reactive.messaging.MutinyEmitter;
import io.smallrye.reactive.messaging.annotations.Blocking;
import io.smallrye.reactive.messaging.kafka.api.IncomingKafkaRecordMetadata;
import io.smallrye.reactive.messaging.kafka.api.OutgoingKafkaRecordMetadata;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.KafkaException;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.jboss.logging.Logger;

/**
 * For each request: says that it has started, draws, stores, reports, and only then acknowledges. Storing and reporting
 * overlap with the next chunk's drawing, unless the chunk is to be tried alone.
 */
@ApplicationScoped
public class Worker {
    private static final Logger LOG = Logger.getLogger(Worker.class);
    private static final int LONGEST_CAUSE = 500;
    private static final Duration SEND_TIME = Duration.ofSeconds(30);

    private final MutinyEmitter<ChunkReport> results;
    private final Blobs blobs;
    private final Plans plans;
    private final ExpiryMark expiryMark;
    private final ConsumerPolicy policy;
    private final WorkerLifecycle lifecycle;
    private final WarmUp warmUp;
    private final RendererPool renderers;
    private final String name;
    private final ChunkTimers timers;

    /** Reads the channel's records. */
    public static final class Requests extends JsonDeserializer<ChunkRequest> {
        public Requests() {
            super(ChunkRequest.class);
        }
    }

    Worker(
            @Channel(Channels.RESULTS_OUT) MutinyEmitter<ChunkReport> results,
            Blobs blobs,
            Plans plans,
            ExpiryMark expiryMark,
            MemoryBudget memory,
            ConsumerPolicy policy,
            WorkerLifecycle lifecycle,
            WarmUp warmUp,
            MeterRegistry meters,
            ProcessSettings process) {
        this.results = results;
        this.blobs = blobs;
        this.plans = plans;
        this.expiryMark = expiryMark;
        this.policy = policy;
        this.lifecycle = lifecycle;
        this.warmUp = warmUp;
        timers = ChunkTimers.in(meters);
        renderers = new RendererPool(Stream.generate(() -> new ChunkRenderer(plans, memory, timers))
                .limit(lifecycle.threads())
                .toList());
        name = process.instance().orElseGet(() -> UUID.randomUUID().toString());
    }

    @Incoming(Channels.REQUESTS_IN)
    @Blocking(value = Channels.WORKER_POOL, ordered = false)
    @SuppressWarnings("unchecked")
    CompletionStage<Void> take(Message<Parsed<ChunkRequest>> message) {
        ConsumerRecord<String, Parsed<ChunkRequest>> record = message.getMetadata(IncomingKafkaRecordMetadata.class)
                .orElseThrow()
                .getRecord();
        boolean handled = lifecycle.work(() -> {
            var finished = new AtomicBoolean(true);
            policy.consume(record, request -> finished.set(handle(request)));
            return finished.get();
        });
        // What is not acknowledged goes to whichever worker gets the partition next.
        return handled ? message.ack() : CompletableFuture.completedFuture(null);
    }

    /** Returns false if the request is left to another worker. */
    private boolean handle(ChunkRequest request) {
        if (!Owners.isName(request.owner())
                || Ids.createdAt(request.job()).isEmpty()
                || request.count() < 1
                || request.count() > JobSpec.MOST_CHUNK_FRAMES) {
            throw new IllegalArgumentException("No coordinator would send this request");
        }
        try {
            return request.expiredBy(expiryMark.read()) || wasHalted(request) || render(request);
        } catch (NotUnderstoodException declined) {
            reportFailure(request, Kind.DECLINED, String.valueOf(declined.getMessage()), false);
            return true;
        } catch (IOException | RuntimeException failure) {
            if (!(failure instanceof NoSuchFileException && wasDeleted(request))) {
                explain(request, failure);
            }
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private void explain(ChunkRequest request, Exception failure) {
        boolean unstored = Outage.behind(failure).isPresent();
        LOG.warnf(
                unstored || failure instanceof IOException || failure instanceof BadInputException ? null : failure,
                unstored ? "Chunk %d of job %s waits for the frame store: %s" : "Chunk %d of job %s failed: %s",
                request.number(),
                request.job(),
                failure);
        String cause = failure instanceof NoSuchFileException
                ? "its plan or scene is missing from the frame store"
                : requireNonNullElse(failure.getMessage(), failure.toString());
        boolean hopeless = failure instanceof BadInputException refusal
                && refusal.faults().get(0).code().equals(Shots.NO_DEEP_VIEW);
        reportFailure(request, unstored ? Kind.UNSTORED : Kind.FAILED, cause, hopeless);
    }

    private boolean wasHalted(ChunkRequest request) throws IOException {
        return blobs.exists(BlobKeys.halt(request.owner(), request.job(), request.epoch()));
    }

    private boolean wasDeleted(ChunkRequest request) {
        try {
            return wasHalted(request);
        } catch (IOException unknown) {
            return false;
        }
    }

    /** Returns false, having done nothing, if the worker began to drain first. */
    private boolean render(ChunkRequest request) throws IOException, InterruptedException {
        warmUp.stop();
        plans.load(request.owner(), request.job());
        var frames = new ChunkRenderer.Frames(
                request.owner(), request.job(), request.number(), request.first(), request.count());
        try (PendingBlob draft = blobs.draft(frames.key())) {
            ChunkRenderer.Drawn drawn;
            try (RendererPool.Loan loan = renderers.take(request.alone())) {
                if (lifecycle.isStopping()) {
                    return false;
                }
                // Kafka must have this before the work starts, or a chunk that kills the worker would never use up its
                // attempts.
                send(new ChunkReport(
                        request.job(), request.number(), request.send(), Kind.STARTED, name, 0, null, null, false));
                drawn = loan.renderer.draw(frames, draft);
                if (request.alone()) {
                    store(request, draft, drawn);
                    return true;
                }
            }
            store(request, draft, drawn);
            return true;
        }
    }

    private void store(ChunkRequest request, PendingBlob draft, ChunkRenderer.Drawn drawn) throws IOException {
        Timer.Sample sample = Timer.start();
        draft.commit();
        WorkTime time = drawn.time().plus(new WorkTime(0, 0, sample.stop(timers.store()) / 1000));
        send(new ChunkReport(
                request.job(), request.number(), request.send(), Kind.DONE, name, drawn.bytes(), null, time, false));
    }

    private void reportFailure(ChunkRequest request, Kind kind, String cause, boolean hopeless) {
        String brief = StringUtils.abbreviate(cause.replace('\0', '?'), LONGEST_CAUSE);
        send(new ChunkReport(request.job(), request.number(), request.send(), kind, name, 0, brief, null, hopeless));
    }

    private void send(ChunkReport report) {
        var key = OutgoingKafkaRecordMetadata.<String>builder()
                .withKey(report.job())
                .build();
        ConsumerPolicy.outlastOutages(() -> {
            try {
                results.sendMessage(Message.of(report).addMetadata(key)).await().atMost(SEND_TIME);
            } catch (RuntimeException e) {
                // The channel's own failures, such as "Retries exhausted", do not all say that Kafka is behind them.
                throw new KafkaException("A report was not delivered: " + e, e);
            }
        });
    }
}

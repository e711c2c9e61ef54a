package dev.yendor.gateway.auth;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.bus.Bus;
import dev.yendor.bus.OutgoingRecord;
import dev.yendor.bus.Topic;
import dev.yendor.http.ProblemException;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.work.Loop;
import dev.yendor.runtime.work.Watchdog;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Stores sign-outs in Kafka, and reads those of every gateway replica from there, including this one's before a restart. */
final class SignOuts implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(SignOuts.class);
    private static final Duration POLL = Duration.ofSeconds(2);
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final long CHECK_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** A replica that has not seen the topic's end for longer may have missed a sign-out. */
    private static final long TRUSTED_NANOS = TimeUnit.SECONDS.toNanos(30);

    private final Bus bus;
    private final EndedSessions ended = new EndedSessions();

    private final Loop reading;
    private volatile long readToEndAt = System.nanoTime() - TRUSTED_NANOS;
    private @Nullable KafkaConsumer<String, byte[]> reader;

    SignOuts(Bus bus, Watchdog watchdog) {
        this.bus = bus;
        reading = Loop.start(watchdog, "sign-outs", Duration.ZERO, this::read);
    }

    /**
     * Ends a cookie here at once, and returns when Kafka has stored that.
     *
     * @throws ProblemException a 503 if it has not
     */
    void add(SessionToken token) {
        ended.add(token);
        try {
            trusted().get();
            bus.send(new OutgoingRecord(Topic.SIGN_OUTS, token.keyId(), Json.bytes(token), Map.of()))
                    .get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (KafkaException | ExecutionException | TimeoutException e) {
            throw notStored();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw notStored();
        }
    }

    private static ProblemException notStored() {
        return ProblemException.unavailable(
                "kafka-unreachable",
                "The sign-out could not be stored, because Kafka cannot be reached. Try again shortly.");
    }

    /** Fails with a 503 if this replica cannot tell. */
    CompletableFuture<Boolean> has(SessionToken token) {
        return ended.has(token)
                ? CompletableFuture.completedFuture(true)
                : trusted().thenApply(ignored -> ended.has(token));
    }

    /** Succeeds once the topic has lately been read to its end. A replica that has just started gets a moment for that. */
    private CompletableFuture<Boolean> trusted() {
        return trustedBy(System.nanoTime() + PATIENCE.toNanos());
    }

    private CompletableFuture<Boolean> trustedBy(long deadline) {
        if (System.nanoTime() - readToEndAt < TRUSTED_NANOS) {
            return CompletableFuture.completedFuture(true);
        }
        if (System.nanoTime() - deadline > 0) {
            return CompletableFuture.failedFuture(
                    ProblemException.unavailable(
                            "kafka-unreachable",
                            "Kafka cannot be reached, so it is not known whether this cookie was signed out. A key in the Authorization header still works."));
        }
        return new CompletableFuture<Long>()
                .completeOnTimeout(deadline, 100, TimeUnit.MILLISECONDS)
                .thenCompose(this::trustedBy);
    }

    private boolean read() {
        if (reader == null) {
            reader = connect();
        }
        KafkaConsumer<String, byte[]> open = reader;
        long now = System.nanoTime();
        if (now - readToEndAt < CHECK_NANOS) {
            poll(open);
            return true;
        }
        Map<TopicPartition, Long> ends = open.endOffsets(open.assignment());
        while (ends.entrySet().stream().anyMatch(end -> open.position(end.getKey()) < end.getValue())) {
            if (System.nanoTime() - now > CHECK_NANOS) {
                return true;
            }
            poll(open);
        }
        readToEndAt = now;

        ended.forgetExpired(System.currentTimeMillis());
        return true;
    }

    private void poll(KafkaConsumer<String, byte[]> open) {
        for (ConsumerRecord<String, byte[]> signOut : open.poll(POLL)) {
            try {
                ended.add(Json.read(requireNonNullElse(signOut.value(), new byte[0]), SessionToken.class));
            } catch (IllegalArgumentException notASignOut) {
                LOG.debug("A record among the sign-outs is not one", notASignOut);
            }
        }
    }

    private KafkaConsumer<String, byte[]> connect() {
        List<TopicPartition> all = IntStream.range(0, bus.partitions(Topic.SIGN_OUTS))
                .mapToObj(number -> new TopicPartition(bus.name(Topic.SIGN_OUTS), number))
                .toList();
        KafkaConsumer<String, byte[]> open = bus.newReader(POLL);
        open.assign(all);
        open.seekToBeginning(all);
        return open;
    }

    @Override
    public void close() {
        reading.close();
    }
}

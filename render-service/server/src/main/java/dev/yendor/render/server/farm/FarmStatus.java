package dev.yendor.render.server.farm;

import dev.yendor.bus.KafkaProbe;
import dev.yendor.render.server.Channels;
import dev.yendor.render.server.RenderSettings;
import dev.yendor.render.server.schedule.ChunkReport;
import dev.yendor.runtime.Outage;
import dev.yendor.store.Database;
import dev.yendor.store.Pending;
import dev.yendor.store.Transaction;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.common.KafkaException;

/** What keeps the farm from working, as far as this coordinator can tell: Kafka, the workers, the store or the database. */
@Singleton
final class FarmStatus {
    /** While the store fails, workers say so every few seconds, or every minute or two if it hangs. */
    private static final Duration STORE_OUTAGE_KEPT = Duration.ofMinutes(3);

    /** Rounds run every second. */
    private static final long LONGEST_GAP_MILLIS = 5000;

    /** How often a farm that is well and has no work is looked at. */
    private static final long IDLE_LOOK_MILLIS = 10_000;

    private static final int UNKNOWN = -1;

    private final KafkaProbe kafka;
    private final Database database;
    private final Pending active;
    private long looked;
    private volatile boolean kafkaAnswers = true;
    private volatile List<KafkaProbe.Member> members = List.of();
    private volatile int workers = UNKNOWN;
    private volatile Optional<WaitReason> reported = Optional.empty();
    private volatile Optional<WaitReason> ownFailure = Optional.empty();
    private volatile long lastRound = System.currentTimeMillis();
    private volatile long lastOutage;

    FarmStatus(KafkaProbe kafka, Database database, RenderSettings settings, MeterRegistry meters) {
        this.kafka = kafka;
        this.database = database;
        active = new Pending(database, JobRow.ACTIVE);
        // A process that also draws may have been brought down by a chunk, which is no excuse for that chunk.
        lastOutage = settings.role() == RenderSettings.Role.COORDINATOR ? lastRound : 0;
        Gauge.builder("yendor.render.workers.connected", () -> workers)
                .description("Workers in the consumer group, busy or idle; -1 if Kafka cannot say")
                .register(meters);
    }

    /** Why no job can advance, if none can. */
    Optional<WaitReason> reason() {
        return ownFailure
                .or(() -> reported.filter(WaitReason.STORE_FULL::equals))
                .or(() -> kafkaAnswers ? Optional.empty() : Optional.of(WaitReason.KAFKA))
                .or(() -> workers == 0 ? Optional.of(WaitReason.NO_WORKER) : reported);
    }

    /** As they were last seen. */
    List<KafkaProbe.Member> workers() {
        return members;
    }

    /** One step of a background loop. */
    boolean look() {
        long now = System.currentTimeMillis();
        if (workers > 0 && reason().isEmpty() && now - looked < IDLE_LOOK_MILLIS && !active.any()) {
            return false;
        }
        looked = now;
        try {
            kafka.ping();
            members = kafka.members(Channels.WORKERS);
            workers = members.size();
            kafkaAnswers = true;
        } catch (KafkaException away) {
            kafkaAnswers = false;
            workers = UNKNOWN;
            lastOutage = System.currentTimeMillis();
        }
        reported = database.read(sql -> sql.select(
                                "SELECT code FROM store_outage WHERE heard > ?",
                                System.currentTimeMillis() - STORE_OUTAGE_KEPT.toMillis())
                        .mapTo(String.class)
                        .findOne())
                .map(code -> code.equals(WaitReason.STORE_FULL.code()) ? WaitReason.STORE_FULL : WaitReason.STORE_AWAY);
        return false;
    }

    /** Keeps the workers' last word on the store where every coordinator finds it. */
    void record(Transaction transaction, List<ChunkReport> reports) {
        reports.stream()
                .filter(report -> report.kind() == ChunkReport.Kind.UNSTORED || report.kind() == ChunkReport.Kind.DONE)
                .reduce((earlier, later) -> later)
                .ifPresent(last -> {
                    transaction.sql().execute("DELETE FROM store_outage");
                    if (last.kind() == ChunkReport.Kind.UNSTORED) {
                        WaitReason reason = Outage.saysFull(String.valueOf(last.cause()))
                                ? WaitReason.STORE_FULL
                                : WaitReason.STORE_AWAY;
                        transaction
                                .sql()
                                .execute(
                                        "INSERT INTO store_outage (id, code, heard) VALUES (1, ?, ?)",
                                        reason.code(),
                                        System.currentTimeMillis());
                    }
                });
    }

    /** Runs a round that the coordinator itself sets off. A database that is full cannot be told so, and is remembered here. */
    void watch(Runnable round) {
        try {
            round.run();
        } catch (RuntimeException failure) {
            Outage.behind(failure).ifPresent(outage -> {
                ownFailure = Optional.of(outage.isFull() ? WaitReason.STORE_FULL : WaitReason.DATABASE);
                lastOutage = System.currentTimeMillis();
            });
            throw failure;
        }
    }

    /** @param wrote whether it changed anything, which shows that the database has room */
    void roundCommitted(boolean wrote) {
        lastRound = System.currentTimeMillis();
        if (wrote) {
            ownFailure = Optional.empty();
        }
    }

    /** The latest moment at which reports may have been held up: Kafka, the database or this process was away. */
    long lastOutage(long now) {
        if (now - lastRound > LONGEST_GAP_MILLIS) {
            lastOutage = now;
        }
        return lastOutage;
    }
}

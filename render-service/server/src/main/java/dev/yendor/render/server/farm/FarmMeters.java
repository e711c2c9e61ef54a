package dev.yendor.render.server.farm;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.yendor.render.server.schedule.ChunkReport;
import dev.yendor.render.server.schedule.Scheduler;
import dev.yendor.render.server.schedule.Status;
import dev.yendor.store.Database;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The coordinator's metrics. Counters are this replica's; the backlog is the whole farm's, and the same on every replica. */
@Singleton
final class FarmMeters {
    private static final String ACTIVE = " FROM " + JobRow.ACTIVE;

    private final MeterRegistry meters;
    private final Counter done;
    private final Counter failed;
    private final Counter retries;
    private final Cache<String, Boolean> heardFrom = Caffeine.newBuilder()
            .maximumSize(4096)
            .expireAfterWrite(Duration.ofSeconds(15))
            .build();

    FarmMeters(MeterRegistry meters, Database database) {
        this.meters = meters;
        done = meters.counter("yendor.render.frames.done");
        failed = meters.counter("yendor.render.frames.failed");
        retries = meters.counter("yendor.render.retries");
        Stream.of(Status.SUCCEEDED, Status.FAILED, Status.CANCELLED).forEach(this::ended);
        Stream.of("waiting", "drawing", "encoding", "storing").forEach(this::phase);
        Gauge.builder(
                        "yendor.render.workers",
                        () -> heardFrom.asMap().keySet().stream().count())
                .description("Workers that have reported in the last 15 s")
                .register(meters);
        Gauge.builder("yendor.render.stalled", () -> stalledSeconds(database))
                .baseUnit("seconds")
                .description("The longest that an owner has had jobs waiting with none of them advancing")
                .register(meters);
        Map.of(
                        "yendor.render.pending.frames",
                        "SELECT coalesce(sum(frames - done - failed), 0)" + ACTIVE,
                        "yendor.render.pending.seconds",
                        "SELECT coalesce(sum((frames - done - failed) * 0.001 * chunk_millis / chunk_frames), 0)"
                                + ACTIVE,
                        "yendor.render.jobs.unfinished",
                        "SELECT count(*) FROM job WHERE status IN ('QUEUED', 'RUNNING', 'PAUSED')",
                        "yendor.render.stored.bytes",
                        "SELECT coalesce(sum(bytes), 0) FROM storage_use",
                        "yendor.dead.letters",
                        "SELECT count(*) FROM dead_letter")
                .forEach((name, query) -> Gauge.builder(
                                name,
                                () -> database.read(sql ->
                                        sql.select(query).mapTo(double.class).one()))
                        .register(meters));
    }

    /** An owner's jobs count together, since one of low priority rightly waits for the others. */
    private static double stalledSeconds(Database database) {
        long now = System.currentTimeMillis();
        return (now
                        - database.read(sql -> sql.select(
                                        "SELECT coalesce(min(latest), ?) FROM (SELECT max(CASE WHEN advanced > since THEN advanced ELSE since END) AS latest"
                                                + ACTIVE + " GROUP BY owner) AS owners",
                                        now)
                                .mapTo(long.class)
                                .one()))
                / 1000.0;
    }

    void heard(ChunkReport report) {
        heardFrom.put(report.worker(), true);
    }

    void count(JobRow before, JobRow job) {
        done.increment(job.done() - before.done());
        failed.increment(Math.max(0, job.failed() - before.failed()));
        if (before.status().isUnfinished() && !job.status().isUnfinished() && job.status() != Status.DELETED) {
            ended(job.status()).increment();
        }
        if (before.started() == 0 && job.started() > 0) {
            phase("waiting").increment(job.waitedMillis(job.updated()) / 1e3);
        }
        phase("drawing").increment((job.drawing() - before.drawing()) / 1e6);
        phase("encoding").increment((job.encoding() - before.encoding()) / 1e6);
        phase("storing").increment((job.storing() - before.storing()) / 1e6);
    }

    private Counter phase(String name) {
        return Counter.builder("yendor.render.job.seconds")
                .description("Where jobs' time went: the wait for a first worker, and then the workers' time")
                .tag("phase", name)
                .register(meters);
    }

    void countRetries(List<Scheduler.Send> sends) {
        retries.increment((double)
                sends.stream().filter(send -> send.request().send() > 1).count());
    }

    private Counter ended(Status status) {
        return meters.counter("yendor.render.jobs.ended", "status", status.word());
    }
}

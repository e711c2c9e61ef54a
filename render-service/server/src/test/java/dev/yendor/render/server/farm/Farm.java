package dev.yendor.render.server.farm;

import dev.yendor.contracts.input.Fault;
import dev.yendor.render.server.schedule.Chunk;
import dev.yendor.render.server.schedule.ChunkReport;
import dev.yendor.render.server.schedule.ChunkReport.Kind;
import dev.yendor.render.server.schedule.ChunkRequest;
import dev.yendor.render.server.schedule.Job;
import dev.yendor.render.server.schedule.Scheduler;
import dev.yendor.render.server.schedule.WorkTime;
import dev.yendor.runtime.usage.OwnerLimit;
import dev.yendor.store.Database;
import dev.yendor.store.Quota;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/**
 * The scheduler on a real database. Each step loads only what it needs and saves what it changed, as a coordinator's round
 * does. The maps are everything that is stored, read back after each step.
 */
final class Farm {
    private static final Quota QUOTA = new Quota(
            "storage_use",
            "bytes",
            new OwnerLimit("stored-frame-bytes", Long.MAX_VALUE),
            most -> Fault.of("storage-quota", ""));

    /** One connection for all the tests. Nothing is ever committed, so no step waits for a disk. */
    private static final Handle SQL = open();

    static final long TIMEOUT = 1000;

    final Map<String, Job> jobs = new TreeMap<>();
    final Map<Chunk.Id, Chunk> chunks = new LinkedHashMap<>();
    final int partitions;
    List<Integer> lanes;
    int chunkMillis = 1;
    long now = 1;
    long lastOutage;
    private String lastOwner = "";

    Farm(int partitions) {
        this.partitions = partitions;
        lanes = Lanes.of(List.of(), partitions);
        SQL.execute("DELETE FROM chunk");
        SQL.execute("DELETE FROM job");
    }

    private static Handle open() {
        Path file = Uncheck.get(() -> Files.createTempFile("yendor-test-", ".db"));
        file.toFile().deleteOnExit();
        Database.sqlite(file).migrate("render", ScheduleStore.VERSION).close();
        return Jdbi.open("jdbc:sqlite:" + file)
                .registerRowMapper(ConstructorMapper.factory(JobRow.class))
                .registerRowMapper(ConstructorMapper.factory(Chunk.class))
                .begin();
    }

    void submit(String id, String owner, int priority, int frames) {
        submit(id, owner, priority, frames, 1);
    }

    void submit(String id, String owner, int priority, int frames, int revision) {
        SQL.execute("""
    INSERT INTO job (id, owner, details, priority, frames, chunk_frames, chunk_millis, status,
                     cut, waiting, done, failed, bytes, epoch, turn, since, done_before, updated, errors, revision)
    VALUES (?, ?, '', ?, ?, 10, ?, 'QUEUED', 0, 0, 0, 0, 0, 0, ?, ?, 0, 0, '[]', ?)
    """, id, owner, priority, frames, chunkMillis, now, now, revision);
        now++;
        step((store, scheduler) -> {});
    }

    private void step(BiConsumer<ScheduleStore, Scheduler> change) {
        var store = new ScheduleStore(SQL, QUOTA);
        change.accept(store, new Scheduler(store.state(), TIMEOUT, now, lastOutage));
        store.save(now);
        SQL.select("SELECT * FROM job").mapTo(JobRow.class).forEach(row -> jobs.put(row.id(), row.job()));
        SQL.select("SELECT * FROM chunk").mapTo(Chunk.class).forEach(chunk -> chunks.put(chunk.id(), chunk));
    }

    /** Does what a user asks of one job. */
    void control(String job, Consumer<Scheduler> action) {
        step((store, scheduler) -> {
            store.loadJob(job);
            store.loadFailedChunks(job);
            action.accept(scheduler);
        });
    }

    List<Scheduler.Send> dispatch() {
        List<Scheduler.Send> sends = new ArrayList<>();
        step((store, scheduler) -> {
            scheduler.expire();
            sends.addAll(store.fillWindow(scheduler, lanes, lastOwner));
        });
        sends.forEach(send -> lastOwner = send.request().owner());
        return sends;
    }

    void hear(ChunkReport report) {
        step((store, scheduler) -> {
            store.loadChunk(report.chunk());
            scheduler.hear(report);
        });
    }

    static ChunkReport report(ChunkRequest request, Kind kind) {
        return new ChunkReport(
                request.job(),
                request.number(),
                request.send(),
                kind,
                "worker",
                request.count() * 7L,
                "no luck",
                new WorkTime(1, 2, 3),
                false);
    }

    void hear(Scheduler.Send send, Kind kind) {
        hear(report(send.request(), kind));
    }

    /** Runs for a while, in which a worker says the same of every request. Returns their jobs, in order. */
    List<String> run(int rounds, Function<ChunkRequest, Kind> worker) {
        List<String> served = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            for (Scheduler.Send send : dispatch()) {
                served.add(send.request().job());
                hear(send, worker.apply(send.request()));
            }
            now += 2 * TIMEOUT;
        }
        return served;
    }
}

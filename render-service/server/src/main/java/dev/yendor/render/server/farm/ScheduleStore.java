package dev.yendor.render.server.farm;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.render.server.schedule.Chunk;
import dev.yendor.render.server.schedule.Job;
import dev.yendor.render.server.schedule.ScheduleState;
import dev.yendor.render.server.schedule.Scheduler;
import dev.yendor.render.server.schedule.Status;
import dev.yendor.store.Quota;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/** Fills a {@link ScheduleState} from the database with what one round needs, and writes back what the round changed. */
public final class ScheduleStore {
    /** Of the render service's newest migration. */
    public static final int VERSION = 4;

    private final Handle sql;
    private final Quota quota;
    private final ScheduleState state = new ScheduleState();
    private final Map<String, JobRow> rows = new HashMap<>();

    /** Starts with every outstanding chunk, of which there is at most a window. */
    ScheduleStore(Handle sql, Quota quota) {
        this.quota = quota;
        this.sql = sql;
        load(sql.select("SELECT * FROM chunk WHERE state IN ('SENT', 'STARTED', 'RESTING')")
                .mapTo(Chunk.class)
                .list());
    }

    ScheduleState state() {
        return state;
    }

    /** As it was read, until the round is saved. */
    JobRow row(String id) {
        return requireNonNull(rows.get(id));
    }

    public void loadJob(String id) {
        if (!state.has(id)) {
            JobRow.find(sql, id).ifPresent(this::load);
        }
    }

    /** Loads those of the jobs that exist, and returns them as they are in this round. */
    public List<Job> loadJobs(List<String> ids) {
        sql.select("SELECT * FROM job WHERE id IN (<ids>)")
                .bindList("ids", ids)
                .mapTo(JobRow.class)
                .list()
                .forEach(this::load);
        return ids.stream().filter(state::has).map(state::job).toList();
    }

    public void loadFailedChunks(String job) {
        load(sql.select("SELECT * FROM chunk WHERE state = 'FAILED' AND job = ?", job)
                .mapTo(Chunk.class)
                .list());
    }

    void loadChunk(Chunk.Id id) {
        if (state.chunk(id).isEmpty() && id.job().indexOf('\0') < 0) {
            load(sql.select("SELECT * FROM chunk WHERE job = ? AND number = ?", id.job(), id.number())
                    .mapTo(Chunk.class)
                    .list());
        }
    }

    /** Loads only what could be sent next, stops the jobs of owners who are at their quota, and sends what the window has room for. */
    List<Scheduler.Send> fillWindow(Scheduler scheduler, List<Integer> lanes, String lastOwner) {
        if (scheduler.room(lanes.size()) == 0) {
            return List.of();
        }
        loadCandidates(lanes.size() * Scheduler.WINDOW);
        Set<String> full = quota.full(sql);
        state.jobs().stream()
                .filter(job -> job.hasWorkToSend() && full.contains(job.order().owner()))
                .forEach(job -> scheduler.stop(
                        job.order().id(), quota.refusalFor(job.order().owner())));
        return scheduler.dispatch(lanes, lastOwner);
    }

    /** Adds each owner's next jobs, and enough of their waiting chunks, to fill this much room in the window. */
    private void loadCandidates(int room) {
        // What the round has changed is not in the database yet, and may no longer be a candidate.
        int spare = state.changedJobs().size() + state.changedChunks().size();
        sql.select("""
                SELECT * FROM (
                    SELECT job.*, row_number() OVER (PARTITION BY owner ORDER BY priority DESC, turn) AS place FROM job
                    WHERE status IN ('QUEUED', 'RUNNING') AND (waiting > 0 OR cut * chunk_frames < frames)) AS ranked
                WHERE place <= ?
                """, room + spare).mapTo(JobRow.class).list().forEach(this::load);
        for (Job job : state.jobs()) {
            if (job.status().isActive() && job.tally().waiting() > 0) {
                load(sql.select(
                                "SELECT * FROM chunk WHERE state = 'WAITING' AND job = ? ORDER BY number LIMIT ?",
                                job.order().id(),
                                room + spare)
                        .mapTo(Chunk.class)
                        .list());
            }
        }
    }

    private void load(List<Chunk> chunks) {
        chunks.forEach(chunk -> {
            loadJob(chunk.job());
            state.load(chunk);
        });
    }

    private void load(JobRow row) {
        if (rows.putIfAbsent(row.id(), row) == null) {
            state.load(row.job());
        }
    }

    void save(long now) {
        saveJobs(state.changedJobs(), now);
        saveChunks(state.changedChunks());
    }

    private void saveJobs(List<ScheduleState.Change> changes, long now) {
        if (changes.isEmpty()) {
            return;
        }
        Map<String, Long> bytesGained = new TreeMap<>();
        var work = new WorkTotals();
        try (PreparedBatch batch = sql.prepareBatch("""
                UPDATE job SET status = ?, cut = ?, waiting = ?, done = ?, failed = ?, bytes = ?, epoch = ?, turn = ?, since = ?,
                    done_before = ?, updated = ?, errors = ?, started = ?, drawing = ?, encoding = ?, storing = ?,
                    declined = nullif(?, ''), advanced = coalesce(nullif(?, 0), advanced)
                WHERE id = ?
                """)) {
            for (ScheduleState.Change change : changes) {
                Job before = change.before();
                JobRow row = row(before.order().id()).changedTo(change.after(), now);
                work.count(row(row.id()), row);
                rows.put(row.id(), row);
                boolean advanced =
                        row.done() > before.tally().done() || !before.status().isActive();
                batch.add(
                        row.status().name(),
                        row.cut(),
                        row.waiting(),
                        row.done(),
                        row.failed(),
                        row.bytes(),
                        row.epoch(),
                        row.turn(),
                        row.since(),
                        row.doneBefore(),
                        row.updated(),
                        row.errors(),
                        row.started(),
                        row.drawing(),
                        row.encoding(),
                        row.storing(),
                        requireNonNullElse(row.declined(), ""),
                        advanced ? now : 0L,
                        row.id());
                bytesGained.merge(row.owner(), stored(change.after()) - stored(before), Long::sum);
            }
            batch.execute();
        }
        work.save(sql);
        bytesGained.values().removeIf(bytes -> bytes == 0);
        bytesGained.forEach((owner, bytes) -> quota.add(sql, owner, bytes));
    }

    private static long stored(Job job) {
        return job.status() == Status.DELETED ? 0 : job.tally().bytes();
    }

    private void saveChunks(List<Chunk> chunks) {
        if (chunks.isEmpty()) {
            return;
        }
        try (PreparedBatch batch = sql.prepareBatch("""
                INSERT INTO chunk (job, number, state, sends, attempts, lane, deadline) VALUES (?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (job, number) DO UPDATE SET state = excluded.state, sends = excluded.sends,
                    attempts = excluded.attempts, lane = excluded.lane, deadline = excluded.deadline
                WHERE chunk.state <> 'DONE'
                """)) {
            chunks.forEach(chunk -> batch.add(
                    chunk.job(),
                    chunk.number(),
                    chunk.state().name(),
                    chunk.sends(),
                    chunk.attempts(),
                    chunk.lane(),
                    chunk.deadline()));
            batch.execute();
        }
    }
}

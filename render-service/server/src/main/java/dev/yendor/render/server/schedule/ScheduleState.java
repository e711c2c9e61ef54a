package dev.yendor.render.server.schedule;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/**
 * Some jobs and chunks, as they were read, and what has become of them since. Every change of a chunk goes through here,
 * which keeps its job's tally true.
 */
public final class ScheduleState {
    private final Map<String, Job> before = new HashMap<>();
    private final Map<String, Job> jobs = new LinkedHashMap<>();
    private final Map<Chunk.Id, Chunk> chunks = new LinkedHashMap<>();
    private final Set<Chunk.Id> changed = new LinkedHashSet<>();

    /** A job as it was read, and as it is now. */
    public record Change(Job before, Job after) {}

    /** Adds a job as it is stored, unless it is here already. */
    public void load(Job job) {
        if (before.putIfAbsent(job.order().id(), job) == null) {
            jobs.put(job.order().id(), job);
        }
    }

    /** Adds a chunk as it is stored, unless it is here already. Its job must be loaded before it is scheduled. */
    public void load(Chunk chunk) {
        chunks.putIfAbsent(chunk.id(), chunk);
    }

    public boolean has(String job) {
        return jobs.containsKey(job);
    }

    public Job job(String id) {
        return requireNonNull(jobs.get(id), id);
    }

    public List<Job> jobs() {
        return List.copyOf(jobs.values());
    }

    public List<Chunk> chunks(Predicate<Chunk> which) {
        return chunks.values().stream().filter(which).toList();
    }

    public List<Change> changedJobs() {
        return jobs.values().stream()
                .map(job -> new Change(requireNonNull(before.get(job.order().id())), job))
                .filter(change -> !change.before().equals(change.after()))
                .toList();
    }

    public List<Chunk> changedChunks() {
        return chunks(chunk -> changed.contains(chunk.id()));
    }

    public Optional<Chunk> chunk(Chunk.Id id) {
        return Optional.ofNullable(chunks.get(id));
    }

    void update(String job, UnaryOperator<Job> change) {
        jobs.put(job, change.apply(job(job)));
    }

    /** Stores a new or changed chunk, with the bytes and time that it has just added to its job. */
    void put(Chunk chunk, long bytes, WorkTime time) {
        Chunk old = chunks.put(chunk.id(), chunk);
        changed.add(chunk.id());
        ToIntFunction<Chunk.State> gain =
                state -> (chunk.state() == state ? 1 : 0) - (old != null && old.state() == state ? 1 : 0);
        update(chunk.job(), job -> {
            Job.Tally tally = job.tally();
            int frames = job.order().framesIn(chunk.number());
            return job.with(new Job.Tally(
                    Math.max(tally.cut(), chunk.number() + 1),
                    tally.waiting() + gain.applyAsInt(Chunk.State.WAITING),
                    tally.done() + gain.applyAsInt(Chunk.State.DONE) * frames,
                    tally.failed() + gain.applyAsInt(Chunk.State.FAILED) * frames,
                    tally.bytes() + bytes,
                    tally.time().plus(time)));
        });
    }

    void put(Chunk chunk) {
        put(chunk, 0, WorkTime.NONE);
    }
}

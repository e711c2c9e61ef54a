package dev.yendor.render.server.schedule;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.Fault;
import dev.yendor.render.server.schedule.Chunk.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The farm's rules, applied to a {@link ScheduleState} at one moment. Reports may be lost, late, doubled or out of order: each
 * frame is still counted once, and each job still ends.
 */
public final class Scheduler {
    /** How many places each lane has in the window. A chunk that is out takes one, or both if it is long. */
    public static final int WINDOW = 2;

    public static final int ATTEMPTS = 3;
    private static final int LONGEST_SHORT_CHUNK_MILLIS = 500;

    /** A chunk's time to live allows for a worker this many times slower than the estimate. */
    private static final int SLOWNESS = 20;

    /** How soon a chunk looks again at a store that has failed. */
    private static final long STORE_REST_MILLIS = 3000;

    /** How soon a chunk that was declined is offered to the next partition's worker. */
    private static final long DECLINED_REST_MILLIS = 250;

    private static final String UNANSWERED = "no worker has taken it up, and those of release 0.1.0 pass over it";

    private final ScheduleState state;
    private final long timeoutMillis;
    private final long now;
    private final long lastOutage;

    /** A request, and the partition that it must go to. */
    public record Send(ChunkRequest request, int partition) {}

    /**
     * @param state must have every outstanding chunk, with its job
     * @param lastOutage the latest moment at which reports may have been held up
     */
    public Scheduler(ScheduleState state, long timeoutMillis, long now, long lastOutage) {
        this.lastOutage = lastOutage;
        this.state = state;
        this.timeoutMillis = timeoutMillis;
        this.now = now;
    }

    public void hear(ChunkReport report) {
        Chunk chunk = state.chunk(report.chunk()).orElse(null);
        if (chunk == null
                || chunk.state() == State.DONE
                || chunk.state() == State.FAILED
                || state.job(chunk.job()).status() == Status.DELETED) {
            return;
        }
        boolean current =
                report.send() == chunk.sends() && (chunk.state() == State.SENT || chunk.state() == State.STARTED);
        if (report.kind() != ChunkReport.Kind.DECLINED) {
            state.update(chunk.job(), job -> job.workedOn(now));
        }
        if (report.kind() == ChunkReport.Kind.DONE) {
            state.put(chunk.in(State.DONE), report.bytes(), requireNonNullElse(report.time(), WorkTime.NONE));
            state.update(chunk.job(), job -> job.declinedFor(null).settled());
        } else if (current && report.kind() == ChunkReport.Kind.DECLINED) {
            long until = now + DECLINED_REST_MILLIS;
            state.put(chunk.attempted(State.RESTING, until).excused(State.RESTING, until));
            state.update(chunk.job(), job -> job.declinedFor(causeIn(report)));
        } else if (report.kind() == ChunkReport.Kind.UNSTORED) {
            unstored(chunk, current);
        } else if (current && report.kind() == ChunkReport.Kind.FAILED) {
            failed(chunk, report);
        } else if (current && report.kind() == ChunkReport.Kind.STARTED && chunk.state() == State.SENT) {
            state.put(chunk.attempted(State.STARTED, deadline(chunk)));
        }
    }

    /** Resting keeps its place in the window, so an outage holds the job up instead of burning through it. */
    private void unstored(Chunk chunk, boolean current) {
        long until = now + Math.min(STORE_REST_MILLIS, timeoutMillis);
        // A store that hangs is reported late, when the attempt has already been counted against the chunk.
        state.put(
                current
                        ? chunk.attempted(State.RESTING, until).excused(State.RESTING, until)
                        : chunk.excused(chunk.state(), chunk.deadline()));
    }

    private void failed(Chunk chunk, ChunkReport report) {
        Chunk resting = chunk.attempted(State.RESTING, now + timeoutMillis * Math.max(1, chunk.attempts()) / 2);
        state.update(chunk.job(), job -> job.declinedFor(null));
        if (report.hopeless()) {
            giveUp(resting, ": " + causeIn(report));
        } else if (resting.attempts() < ATTEMPTS) {
            state.put(resting);
        } else {
            giveUp(resting, " after " + ATTEMPTS + " attempts: " + causeIn(report));
        }
    }

    private static String causeIn(ChunkReport report) {
        return requireNonNullElse(report.cause(), "the worker gave no cause");
    }

    /**
     * Takes back every chunk that is past its deadline. Waiting is free: only a start has used up an attempt, and not
     * even that if an outage may have kept its result away.
     *
     * @return whether a worker may yet meet a request for one of them
     */
    public boolean expire() {
        List<Chunk> overdue = state.chunks(chunk -> chunk.state().isOutstanding() && chunk.deadline() < now);
        for (Chunk chunk : overdue) {
            if (chunk.state() == State.SENT) {
                state.update(
                        chunk.job(),
                        job -> job.order().suitsAnyWorker() || job.declined() != null
                                ? job
                                : job.declinedFor(UNANSWERED));
            }
            if (chunk.state() == State.STARTED && lastOutage >= chunk.deadline() - timeToLive(chunk)) {
                state.put(chunk.excused(State.WAITING, chunk.deadline()));
            } else if (chunk.attempts() < ATTEMPTS) {
                state.put(chunk.in(State.WAITING));
            } else {
                giveUp(
                        chunk,
                        " after " + ATTEMPTS + " attempts: each worker that started them stopped without a result");
            }
        }
        return overdue.stream().anyMatch(chunk -> chunk.state() != State.RESTING);
    }

    private void giveUp(Chunk chunk, String how) {
        state.put(chunk.in(State.FAILED));
        state.update(chunk.job(), job -> {
            int first = job.order().firstFrame(chunk.number());
            int last = first + job.order().framesIn(chunk.number()) - 1;
            return job.withError(Fault.of("frames-failed", "Frames " + first + " to " + last + " failed" + how + "."))
                    .settled();
        });
    }

    /** How many places in the window are free. */
    public int room(int lanes) {
        int taken = outstanding().stream().mapToInt(this::places).sum();
        return Math.max(0, lanes * WINDOW - taken);
    }

    private List<Chunk> outstanding() {
        return state.chunks(chunk -> chunk.state().isOutstanding());
    }

    private int places(Chunk chunk) {
        return state.job(chunk.job()).order().chunkMillis() > LONGEST_SHORT_CHUNK_MILLIS ? WINDOW : 1;
    }

    /**
     * Fills the window. Owners take turns in the order of their names; each owner's turn goes to its job of the highest
     * priority that has waited longest; and each chunk goes to the lane with the most room.
     *
     * @param lanes the partitions to use
     * @param lastOwner who had the last turn. The state must have the jobs in question, with their waiting chunks.
     */
    public List<Send> dispatch(List<Integer> lanes, String lastOwner) {
        Map<Integer, Integer> load = new HashMap<>();
        outstanding().forEach(chunk -> load.merge(chunk.lane(), places(chunk), Integer::sum));
        long turn =
                Math.max(now, state.jobs().stream().mapToLong(Job::turn).max().orElse(0));
        List<Send> sends = new ArrayList<>();
        String owner = lastOwner;
        for (int room = room(lanes.size()); room > 0; ) {
            Optional<Job> next = nextJob(owner);
            if (next.isEmpty()) {
                break;
            }
            Chunk chunk = nextChunk(next.get());
            int partition = emptiest(lanes, load, chunk);
            load.merge(partition, places(chunk), Integer::sum);
            room -= places(chunk);
            sends.add(send(chunk.sent(partition, deadline(chunk)), ++turn));
            owner = next.get().order().owner();
        }
        return sends;
    }

    /** Among equals, a chunk that is sent again moves on to the next lane, which may have a livelier worker. */
    private static int emptiest(List<Integer> lanes, Map<Integer, Integer> load, Chunk chunk) {
        int last = lanes.contains(chunk.lane()) ? lanes.indexOf(chunk.lane()) : chunk.lane();
        return IntStream.rangeClosed(1, lanes.size())
                .mapToObj(step -> lanes.get((last + step) % lanes.size()))
                .min(Comparator.comparingInt(lane -> load.getOrDefault(lane, 0)))
                .orElseThrow();
    }

    private Optional<Job> nextJob(String lastOwner) {
        return state.jobs().stream()
                .filter(job -> job.hasWorkToSend() && !isOnOffer(job))
                .min(Comparator.<Job, Boolean>comparing(
                                job -> job.order().owner().compareTo(lastOwner) <= 0)
                        .thenComparing(job -> job.order().owner())
                        .thenComparingInt(job -> -job.order().priority())
                        .thenComparingLong(Job::turn));
    }

    /** A job that is being declined gets one chunk out at a time, or it would fill the window and stop all others. */
    private boolean isOnOffer(Job job) {
        return job.declined() != null
                && !state.chunks(chunk -> chunk.job().equals(job.order().id())
                                && chunk.state().isOutstanding())
                        .isEmpty();
    }

    private Chunk nextChunk(Job job) {
        String id = job.order().id();
        int fresh = job.tally().cut();
        return job.tally().waiting() == 0
                ? new Chunk(id, fresh, State.WAITING, 0, 0, fresh + (id.hashCode() >>> 8), 0)
                : Collections.min(
                        state.chunks(chunk -> chunk.job().equals(id) && chunk.state() == State.WAITING),
                        Comparator.comparingInt(Chunk::number));
    }

    private Send send(Chunk chunk, long turn) {
        state.put(chunk);
        state.update(chunk.job(), job -> job.servedAt(turn));
        return new Send(ChunkRequest.of(state.job(chunk.job()), chunk), chunk.lane());
    }

    private long deadline(Chunk chunk) {
        return now + timeToLive(chunk);
    }

    private long timeToLive(Chunk chunk) {
        return timeoutMillis + (long) SLOWNESS * state.job(chunk.job()).order().chunkMillis();
    }

    /** Fails an active job as a whole. What is done stays, and it can be retried. */
    public void stop(String id, Fault cause) {
        state.update(id, job -> job.withError(cause));
        halt(id, Status.FAILED);
    }

    /** Pauses, cancels or deletes a job, and takes back its outstanding chunks. */
    public void halt(String id, Status next) {
        state.chunks(chunk -> chunk.job().equals(id) && chunk.state().isOutstanding())
                .forEach(chunk -> state.put(chunk.renewed()));
        state.update(id, job -> job.halted(next));
    }

    public void resume(String id) {
        state.update(id, job -> job.with(Status.QUEUED).settled());
    }

    /** Queues again whatever is not done. The state must have the job's failed chunks. */
    public void retry(String id) {
        state.chunks(chunk -> chunk.job().equals(id) && chunk.state() == State.FAILED)
                .forEach(chunk -> state.put(chunk.renewed()));
        state.update(id, job -> job.retried().settled());
    }
}

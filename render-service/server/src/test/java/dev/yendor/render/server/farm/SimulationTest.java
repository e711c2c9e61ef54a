package dev.yendor.render.server.farm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.server.schedule.Chunk;
import dev.yendor.render.server.schedule.ChunkReport;
import dev.yendor.render.server.schedule.ChunkReport.Kind;
import dev.yendor.render.server.schedule.ChunkRequest;
import dev.yendor.render.server.schedule.Job;
import dev.yendor.render.server.schedule.Scheduler;
import dev.yendor.render.server.schedule.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;

/** A farm in which messages are lost, late and doubled, workers fail, and users change their minds. */
class SimulationTest {
    private static final int JOBS = 12;

    private SplitMix64 random;
    private Farm farm;
    private final List<ChunkRequest> requests = new ArrayList<>();
    private final List<ChunkReport> reports = new ArrayList<>();
    private final Set<Chunk.Id> stored = new HashSet<>();

    @RepeatedTest(20)
    void everyFrameIsCountedOnceAndEveryJobCanFinish(RepetitionInfo repetition) {
        random = new SplitMix64(repetition.getCurrentRepetition());
        farm = new Farm(random.between(1, 4));
        // More jobs than a window has places, so that a round leaves some of them unloaded.
        for (int job = 0; job < JOBS; job++) {
            farm.submit("job" + job, "owner" + random.nextInt(2), random.nextInt(2), random.between(1, 80));
        }
        for (int step = 0; step < 400; step++) {
            Map<String, Job> before = Map.copyOf(farm.jobs);
            stormyStep();
            checkInvariants(before);
        }

        farm.jobs.keySet().forEach(id -> farm.control(id, scheduler -> carryOn(scheduler, id)));
        farm.run(60, request -> Kind.DONE);
        farm.jobs.keySet().forEach(id -> farm.control(id, scheduler -> carryOn(scheduler, id)));
        farm.run(10, request -> Kind.DONE);
        assertThat(farm.jobs.values()).allSatisfy(job -> {
            assertThat(job.status()).isEqualTo(Status.SUCCEEDED);
            assertThat(job.tally().done()).isEqualTo(job.order().frames());
        });
    }

    private void stormyStep() {
        String id = "job" + random.nextInt(JOBS);
        switch (random.nextInt(12)) {
            case 0, 1 -> farm.dispatch().forEach(send -> post(requests, send.request()));
            case 2, 3, 4 -> take(requests).ifPresent(this::work);
            case 5, 6, 7, 8, 9 -> take(reports).ifPresent(farm::hear);
            case 10 -> farm.now += random.nextInt((int) Farm.TIMEOUT);
            default ->
                farm.control(id, scheduler -> {
                    if (farm.jobs.get(id).status().isActive() && random.nextInt(3) == 0) {
                        scheduler.halt(id, random.pick(List.of(Status.PAUSED, Status.CANCELLED)));
                    } else {
                        carryOn(scheduler, id);
                    }
                });
        }
    }

    private void carryOn(Scheduler scheduler, String id) {
        Status status = farm.jobs.get(id).status();
        if (status == Status.PAUSED) {
            scheduler.resume(id);
        } else if (status == Status.FAILED || status == Status.CANCELLED) {
            scheduler.retry(id);
        }
    }

    private void work(ChunkRequest request) {
        post(reports, Farm.report(request, Kind.STARTED));
        // A second STARTED stands for a worker that died and took the request again.
        Kind end = random.pick(List.of(Kind.DONE, Kind.DONE, Kind.STARTED, Kind.FAILED, Kind.UNSTORED, Kind.DECLINED));
        if (end == Kind.DONE) {
            stored.add(new Chunk.Id(request.job(), request.number()));
        }
        post(reports, Farm.report(request, end));
    }

    private <T> void post(List<T> network, T message) {
        network.addAll(Collections.nCopies(random.pick(List.of(0, 1, 1, 1, 1, 2)), message));
    }

    private <T> Optional<T> take(List<T> network) {
        return network.isEmpty() ? Optional.empty() : Optional.of(network.remove(random.nextInt(network.size())));
    }

    private void checkInvariants(Map<String, Job> before) {
        int[] outstanding = new int[farm.partitions];
        for (Chunk chunk : farm.chunks.values()) {
            boolean out = chunk.state().isOutstanding();
            holds("the window is kept", !out || ++outstanding[chunk.lane()] <= Scheduler.WINDOW);
            holds(
                    "only active jobs have work out",
                    !out || farm.jobs.get(chunk.job()).status().isActive());
            holds("attempts are bounded", chunk.attempts() <= Scheduler.ATTEMPTS);
            holds("what is done is stored", chunk.state() != Chunk.State.DONE || stored.contains(chunk.id()));
        }
        farm.jobs.forEach((id, job) -> {
            holds(
                    "each frame counts once",
                    job.tally().done() == frames(job, Chunk.State.DONE)
                            && job.tally().failed() == frames(job, Chunk.State.FAILED));
            holds(
                    "each byte counts once",
                    job.tally().bytes() == 7L * job.tally().done());
            holds(
                    "done frames stay done",
                    job.tally().done() >= before.get(id).tally().done());
            holds(
                    "success means every frame",
                    job.status() != Status.SUCCEEDED
                            || job.tally().done() == job.order().frames());
            holds(
                    "a failure says why",
                    job.status() != Status.FAILED || !job.errors().isEmpty());
        });
    }

    private int frames(Job job, Chunk.State state) {
        return farm.chunks.values().stream()
                .filter(chunk -> chunk.job().equals(job.order().id()) && chunk.state() == state)
                .mapToInt(chunk -> job.order().framesIn(chunk.number()))
                .sum();
    }

    private static void holds(String invariant, boolean truth) {
        assertThat(truth).as(invariant).isTrue();
    }
}

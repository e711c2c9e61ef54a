package dev.yendor.render.server.farm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.render.server.schedule.ChunkReport;
import dev.yendor.render.server.schedule.ChunkReport.Kind;
import dev.yendor.render.server.schedule.ChunkRequest;
import dev.yendor.render.server.schedule.Job;
import dev.yendor.render.server.schedule.Scheduler;
import dev.yendor.render.server.schedule.Status;
import dev.yendor.render.server.schedule.WorkTime;
import java.util.List;
import org.junit.jupiter.api.Test;

class SchedulerTest {
    private final Farm farm = new Farm(2);

    @Test
    void ownersTakeTurnsHoweverManyJobsEachHas() {
        farm.submit("a1", "ann", 0, 1000);
        farm.submit("a2", "ann", 0, 1000);
        farm.submit("b1", "bob", 0, 1000);
        assertThat(farm.run(2, request -> Kind.DONE)).containsExactly("a1", "b1", "a2", "b1", "a1", "b1", "a2", "b1");
    }

    @Test
    void priorityOrdersAnOwnersJobsButTakesNothingFromOthers() {
        farm.submit("low", "ann", 0, 1000);
        farm.submit("high", "ann", 9, 30);
        farm.submit("bobs", "bob", -9, 1000);
        assertThat(farm.run(2, request -> Kind.DONE))
                .containsExactly("high", "bobs", "high", "bobs", "high", "bobs", "low", "bobs");
    }

    @Test
    void aSlowPartitionIsGivenNothingMore() {
        farm.submit("job", "ann", 0, 1000);
        farm.dispatch().stream().filter(send -> send.partition() == 1).forEach(send -> farm.hear(send, Kind.DONE));
        assertThat(farm.dispatch()).extracting(Scheduler.Send::partition).containsExactly(1, 1);
    }

    @Test
    void aLongChunkHasALaneToItselfAndASmallJobGetsTheNextThatIsFree() {
        farm.chunkMillis = 1000;
        farm.submit("large", "ann", 0, 1000);
        List<Scheduler.Send> sends = farm.dispatch();
        assertThat(sends).extracting(Scheduler.Send::partition).containsExactlyInAnyOrder(0, 1);

        farm.chunkMillis = 1;
        farm.submit("small", "bob", 0, 10);
        assertThat(farm.dispatch()).isEmpty();
        farm.hear(sends.get(0), Kind.DONE);
        Scheduler.Send next = farm.dispatch().get(0);
        assertThat(next.request().job()).isEqualTo("small");
        assertThat(next.partition()).isEqualTo(sends.get(0).partition());
    }

    @Test
    void theWindowFollowsTheLanesAsWorkersComeAndGo() {
        farm.lanes = List.of(5);
        farm.submit("job", "ann", 0, 1000);
        List<Scheduler.Send> first = farm.dispatch();
        assertThat(first).extracting(Scheduler.Send::partition).containsExactly(5, 5);

        farm.lanes = List.of(5, 9);
        assertThat(farm.dispatch()).extracting(Scheduler.Send::partition).containsExactly(9, 9);

        farm.lanes = List.of(9);
        first.forEach(send -> farm.hear(send, Kind.DONE));
        assertThat(farm.dispatch()).isEmpty();
    }

    @Test
    void waitingForAWorkerCostsNoAttempt() {
        farm.submit("job", "ann", 0, 10);
        for (int round = 0; round < 10; round++) {
            assertThat(farm.dispatch()).hasSize(1);
            farm.now += 2 * Farm.TIMEOUT;
        }
        farm.run(1, request -> Kind.DONE);
        assertThat(farm.jobs.get("job").status()).isEqualTo(Status.SUCCEEDED);
    }

    @Test
    void aChunkThatKillsItsWorkersFailsAloneAndARetryRedoesOnlyIt() {
        farm.submit("job", "ann", 0, 95);
        assertThat(farm.run(10, request -> request.number() == 4 ? Kind.STARTED : Kind.DONE))
                .hasSize(9 + 3);
        Job failed = farm.jobs.get("job");
        assertThat(failed.status()).isEqualTo(Status.FAILED);
        assertThat(failed.tally().done()).isEqualTo(85);
        assertThat(failed.errors().get(0).message()).startsWith("Frames 40 to 49 failed after 3 attempts");

        farm.control("job", scheduler -> scheduler.retry("job"));
        assertThat(farm.run(10, request -> Kind.DONE)).hasSize(1);
        assertThat(farm.jobs.get("job").status()).isEqualTo(Status.SUCCEEDED);
    }

    @Test
    void aStoreThatStaysAwayHoldsTheJobUpAndCostsItNothing() {
        farm.submit("job", "ann", 0, 100);
        farm.run(10, request -> Kind.UNSTORED);
        assertThat(farm.chunks.values()).hasSize(4).allMatch(chunk -> chunk.attempts() == 0);
        farm.run(10, request -> Kind.DONE);
        assertThat(farm.jobs.get("job").status()).isEqualTo(Status.SUCCEEDED);
    }

    @Test
    void anOutageThatKeepsResultsAwayCostsNoAttempt() {
        farm.submit("job", "ann", 0, 10);
        for (int outage = 0; outage < 10; outage++) {
            farm.run(1, request -> Kind.STARTED);
            farm.lastOutage = farm.now - Farm.TIMEOUT;
        }
        farm.run(1, request -> Kind.DONE);
        assertThat(farm.jobs.get("job").status()).isEqualTo(Status.SUCCEEDED);
    }

    @Test
    void aStoreThatHangsCostsNoAttemptOnceItsWorkerHasSaidSo() {
        farm.submit("job", "ann", 0, 10);
        Scheduler.Send send = farm.dispatch().get(0);
        for (int hang = 0; hang < 10; hang++) {
            farm.hear(send, Kind.STARTED);
            farm.now += 2 * Farm.TIMEOUT;
            Scheduler.Send late = send;
            send = farm.dispatch().get(0);
            farm.hear(late, Kind.UNSTORED);
        }
        farm.hear(send, Kind.DONE);
        assertThat(farm.jobs.get("job").status()).isEqualTo(Status.SUCCEEDED);
    }

    @Test
    void theTimeLeftFollowsThePaceSoFar() {
        farm.submit("job", "ann", 0, 400);
        farm.run(1, request -> Kind.DONE);
        // 40 frames took 2 s.
        assertThat(farm.jobs.get("job").secondsLeft(farm.now)).hasValue(18);
    }

    @Test
    void afterADeathEachSuspectIsTriedAloneAndOnlyTheKillerFails() {
        farm.submit("job", "ann", 0, 40);
        for (int round = 0; round < 6; round++) {
            List<Scheduler.Send> sends = farm.dispatch();
            boolean killerHasCompany = sends.stream()
                    .anyMatch(send ->
                            send.request().number() == 2 && !send.request().alone());
            for (Scheduler.Send send : sends) {
                boolean dies = send.request().number() == 2
                        || (killerHasCompany && !send.request().alone());
                farm.hear(send, dies ? Kind.STARTED : Kind.DONE);
            }
            farm.now += 2 * Farm.TIMEOUT;
        }

        assertThat(farm.jobs.get("job").tally().done()).isEqualTo(30);
        assertThat(farm.jobs.get("job").errors())
                .singleElement()
                .matches(error -> error.message().startsWith("Frames 20 to 29"));
    }

    @Test
    void aDeclinedJobLosesNoAttemptSaysWhyAndLeavesTheWindowToOthers() {
        farm.submit("later", "ann", 0, 100);
        farm.run(10, request -> Kind.DECLINED);
        farm.submit("plain", "bob", 0, 1000);

        assertThat(farm.run(1, request -> request.job().equals("later") ? Kind.DECLINED : Kind.DONE))
                .containsExactlyInAnyOrder("later", "plain", "plain", "plain");
        assertThat(farm.chunks.values())
                .filteredOn(chunk -> chunk.job().equals("later"))
                .allMatch(chunk -> chunk.attempts() == 0);
        assertThat(farm.jobs.get("later").status()).isEqualTo(Status.QUEUED);
        assertThat(farm.jobs.get("later").declined()).isEqualTo("no luck");

        farm.run(10, request -> Kind.DONE);
        assertThat(farm.jobs.get("later").status()).isEqualTo(Status.SUCCEEDED);
        assertThat(farm.jobs.get("later").declined()).isNull();
    }

    @Test
    void aPlanThatReleasedWorkersWouldMisreadSeemsToThemToHaveExpired() {
        farm.submit("plain", "ann", 0, 10);
        farm.submit("later", "bob", 0, 10, 2);

        List<ChunkRequest> requests =
                farm.dispatch().stream().map(Scheduler.Send::request).toList();

        assertThat(requests).map(request -> request.deadline() > farm.now).containsExactly(true, false);
        assertThat(requests)
                .noneMatch(request -> request.expiredBy(farm.now))
                .allMatch(request -> request.expiredBy(farm.now + 2 * Farm.TIMEOUT));
        farm.now += 2 * Farm.TIMEOUT;
        farm.dispatch();
        assertThat(farm.jobs.get("later").declined()).contains("no worker has taken it up");
        assertThat(farm.jobs.get("plain").declined()).isNull();
    }

    @Test
    void aHopelessChunkFailsAtOnce() {
        farm.submit("job", "ann", 0, 10);
        farm.dispatch();

        farm.hear(new ChunkReport("job", 0, 1, Kind.FAILED, "worker", 0, "no view is deep", null, true));

        assertThat(farm.jobs.get("job").errors().get(0).message()).isEqualTo("Frames 0 to 9 failed: no view is deep.");
    }

    @Test
    void aChunksTimeCountsOnceHoweverOftenItIsReported() {
        farm.submit("job", "ann", 0, 20);
        for (Scheduler.Send send : farm.dispatch()) {
            farm.hear(send, Kind.DONE);
            farm.hear(send, Kind.DONE);
        }

        assertThat(farm.jobs.get("job").tally().time()).isEqualTo(new WorkTime(2, 4, 6));
    }

    @Test
    void aQueuedJobWaitsForHigherPrioritiesAndSharesWithEqualsAndOtherOwners() {
        var job = new Backlog.Item("job", "ann", 0, 10);
        var backlog = new Backlog(List.of(
                job,
                new Backlog.Item("urgent", "ann", 5, 100),
                new Backlog.Item("equal", "ann", 0, 1000),
                new Backlog.Item("idle", "ann", -5, 1000),
                new Backlog.Item("small", "bob", 0, 7),
                new Backlog.Item("huge", "eve", 9, 9999)));

        assertThat(backlog.workUntilEndOf(job)).isEqualTo((10 + 100 + 10) + 7 + 120);
    }
}

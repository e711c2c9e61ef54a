package dev.yendor.render.server.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contracts.input.Fault;
import dev.yendor.render.server.schedule.ChunkReport.Kind;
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
        farm.dispatch().stream().filter(send -> send.lane() == 1).forEach(send -> farm.hear(send, Kind.DONE));
        assertThat(farm.dispatch()).extracting(Scheduler.Send::lane).containsExactly(1, 1);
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

        farm.step(scheduler -> scheduler.retry("job"));
        assertThat(farm.run(10, request -> Kind.DONE)).hasSize(1);
        assertThat(farm.jobs.get("job").status()).isEqualTo(Status.SUCCEEDED);
    }

    @Test
    void aStoreThatStaysAwayStopsTheJobWithoutTryingAllOfIt() {
        farm.submit("job", "ann", 0, 100_000);
        assertThat(farm.run(10, request -> Kind.UNSTORED)).hasSize(4 * 3);
        assertThat(farm.jobs.get("job").errors()).extracting(Fault::code).containsExactly("storage-failed");
    }

    @Test
    void theTimeLeftFollowsThePaceSoFar() {
        farm.submit("job", "ann", 0, 400);
        farm.run(1, request -> Kind.DONE);
        // 40 frames took 2 s.
        assertThat(farm.jobs.get("job").secondsLeft(farm.now)).hasValue(18);
    }
}

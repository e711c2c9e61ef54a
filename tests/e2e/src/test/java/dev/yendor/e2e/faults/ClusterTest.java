package dev.yendor.e2e.faults;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.harness.Farm;
import dev.yendor.harness.Link;
import dev.yendor.harness.Postgres;
import dev.yendor.harness.Replica;
import dev.yendor.harness.S3Server;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Two coordinators and two workers, on PostgreSQL and S3. */
@Tag("external")
@Order(2)
class ClusterTest {
    private static final String RENDER = "render-service/server";
    private static final Map<String, String> SETTINGS =
            new HashMap<>(Map.of("YENDOR_RENDER_CHUNK_TIMEOUT", "4s", "YENDOR_KAFKA_RENDER_PARTITIONS", "8"));

    private static Postgres postgres;
    private static S3Server s3;
    private static Link toStore;
    private static Stack stack;
    private static Replica second;
    private static Farm farm;
    private static Calm calm;

    @BeforeAll
    static void start() {
        postgres = new Postgres();
        s3 = new S3Server();
        SETTINGS.putAll(postgres.settings());
        SETTINGS.putAll(s3.settings());
        toStore = new Link(List.of(s3.port()));
        SETTINGS.put("YENDOR_S3_ENDPOINT", "http://127.0.0.1:" + toStore.port());
        stack = new Stack(
                        SETTINGS,
                        "--services=rogue,render",
                        "--workers",
                        "2",
                        "--worker-threads",
                        "1",
                        "--heap",
                        "256m")
                .up();
        second = replica(Map.of("YENDOR_RENDER_ROLE", "coordinator"));
        second.ready();
        farm = new Farm(stack.api());
        calm = new Calm(farm, 800);
    }

    private static Replica replica(Map<String, String> own) {
        Map<String, String> settings = new HashMap<>(SETTINGS);
        settings.putAll(own);
        return new Replica(stack, RENDER, settings);
    }

    @AfterAll
    static void stop() throws Exception {
        for (AutoCloseable part : Stream.of(second, stack, toStore, s3, postgres)
                .filter(Objects::nonNull)
                .toList()) {
            part.close();
        }
    }

    @Test
    void eitherCoordinatorServesAnyJobAndBothRecordResults() {
        var other = new Farm(second.ready());
        String scene = other.scene(Farm.HALL);
        for (int round = 0;
                round < 10 && (round == 0 || other.metric("yendor_render_frames_done_total") == 0);
                round++) {
            List<String> jobs = IntStream.range(0, 8)
                    .mapToObj(n -> (n % 2 == 0 ? farm : other).random(scene, 100, 1280, 720))
                    .toList();
            jobs.forEach(farm::succeeded);
            assertThat(jobs.stream().map(other::checksums).distinct())
                    .singleElement()
                    .isEqualTo(farm.checksums(jobs.get(0)));
        }
        assertThat(other.metric("yendor_render_frames_done_total")).isPositive();
        Stream.of("render-worker-1", "render-worker-2")
                .forEach(name -> assertThat(new Farm(stack.direct(name)).metric("yendor_render_chunk_seconds_count"))
                        .isPositive());
        assertThat(stack.data().resolve("frames")).doesNotExist();
    }

    @Test
    void aWorkerJoinsAJobAndDrainsWhenItIsToldToStop() {
        // Small frames make short chunks, which a new worker can finish on its share of a busy machine.
        String endless = farm.underway(farm.random(farm.scene(Farm.HALL), 1_000_000, 64, 48));
        // The job rests while Java starts, which would otherwise take a minute.
        farm.api().post(endless + "/pause", null);
        try (Replica third = replica(Map.of("YENDOR_RENDER_ROLE", "worker", "YENDOR_RENDER_WORKER_THREADS", "1"))) {
            var itsMetrics = new Farm(third.ready());
            farm.api().post(endless + "/resume", null);
            Scratch.until(
                    "the new worker to take its share",
                    120,
                    () -> itsMetrics.metric("yendor_render_chunk_seconds_count") > 0);
            farm.api().send("DELETE", endless, null).expect(204);

            String job = calm.start();
            third.terminate();
            calm.isMatchedBy(job);
        }
    }

    @Test
    void aJobSurvivesTheDatabaseGoingAwayAndACutLinkToTheStore() {
        String job = calm.start();
        postgres.stop();
        try {
            assertThat(farm.api()
                            .send("GET", job, null)
                            .problem(503)
                            .path("code")
                            .asText())
                    .isEqualTo("database-unavailable");
        } finally {
            postgres.start();
        }
        toStore.cut();
        LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(3));
        toStore.mend(true);
        calm.isMatchedBy(job);
    }

    @Test
    void aJobWaitsForTheStoreAndSaysSo() {
        String job = calm.start();
        s3.stop();
        try {
            calm.waitsFor(job, "store-unavailable");
            farm.api().send("GET", job + "/archive", null).problem(503);
        } finally {
            s3.start();
        }
        calm.isMatchedBy(job);
        Path stored = s3.pathOf("local/jobs/" + job.substring(job.lastIndexOf('/') + 1));
        Scratch.until(
                "the deleted job's objects to go",
                60,
                () -> requireNonNullElse(stored.toFile().list(), new String[0]).length == 0);
    }

    @Test
    void anOwnersLimitsStopAJobAndFinishedJobsExpire() {
        Map<String, String> own = Map.of(
                "YENDOR_DATABASE_SCHEMA",
                "small",
                "YENDOR_KAFKA_PREFIX",
                "small.",
                "YENDOR_S3_BUCKET",
                "small",
                "YENDOR_LIMITS_STORED_FRAME_BYTES",
                "1M",
                "YENDOR_LIMITS_UNFINISHED_JOBS",
                "1",
                "YENDOR_RENDER_JOB_EXPIRY",
                "5s");
        try (Replica both = replica(own)) {
            var small = new Farm(both.ready());
            String scene = small.scene(Farm.HALL);
            String job = small.random(scene, 8000, 160, 120);
            assertThat(small.api()
                            .send("POST", Farm.JOBS, "{'shots': [{'scene': '" + scene + "'}]}")
                            .problem(422)
                            .path("code")
                            .asText())
                    .isEqualTo("too-many-jobs");
            assertThat(small.ended(job).at("/errors/0/code").asText()).isEqualTo("storage-quota");

            Scratch.until(
                    "the job to expire",
                    60,
                    () -> small.api().send("GET", job, null).status() == 404);
            small.succeeded(small.random(scene, 1, 64, 48));
        }
    }
}

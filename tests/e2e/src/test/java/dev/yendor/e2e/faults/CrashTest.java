package dev.yendor.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.e2e.Events;
import dev.yendor.e2e.pipeline.Receiver;
import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Processes are killed or frozen and topics are spoiled, on a local stack with small heaps. */
@Tag("external")
@Order(2)
class CrashTest {
    private static final String LETTERS = "/v1/render/dead-letters";

    /** A worker's report fails during a short outage. Consumers keep their timeout, which must outlast an empty fetch. */
    private static final String IMPATIENT_REPORTS = "-Dmp.messaging.outgoing.results-out.request.timeout.ms=2000"
            + " -Dmp.messaging.outgoing.results-out.delivery.timeout.ms=3000";

    private static Stack stack;
    private static Farm farm;
    private static Calm calm;
    private static Map<String, Object> kafka;

    @BeforeAll
    static void start() {
        stack = new Stack(
                        Map.of("YENDOR_RENDER_CHUNK_TIMEOUT", "4s", "JAVA_TOOL_OPTIONS", IMPATIENT_REPORTS),
                        "--services=rogue,render",
                        "--hang-timeout",
                        "12",
                        "--workers",
                        "2",
                        "--worker-threads",
                        "1",
                        "--heap",
                        "256m")
                .up();
        farm = new Farm(stack.api());
        calm = new Calm(farm, 1500);
        kafka = Map.of("bootstrap.servers", stack.kafka());
    }

    @AfterAll
    static void stop() {
        stack.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"render-worker-1", "render-service", "kafka"})
    void aJobSurvivesTheDeathOf(String name) {
        Scratch.until(
                name + " to be ready",
                120,
                () -> stack.process(name).path("ready").asBoolean());
        ProcessHandle victim = stack.handle(name);
        String job = calm.start();
        victim.destroyForcibly();
        calm.isMatchedBy(job);
    }

    @Test
    void aWorkerThatHangsIsRestartedAndLeavesNoFileBehind() {
        String job = calm.start();
        ProcessHandle hung = stack.handle("render-worker-1");
        Scratch.signal("STOP", hung);
        calm.isMatchedBy(job);
        Scratch.until("the worker to be killed", 120, () -> !hung.isAlive());
        Scratch.until(
                "its files to go",
                60,
                () -> stack.data().resolve("frames/.pending").toFile().list().length == 0);
    }

    @Test
    void whileKafkaHangsJobsWaitAndSaySoAndGamesArePlayed() {
        String running = calm.start();

        var job = new AtomicReference<String>();
        stack.whileFrozen("kafka", () -> {
            job.set(farm.random(farm.scene(Farm.HALL), 10, 64, 48));
            String game = farm.api()
                    .post("/v1/rogue/games", "{'mode': 'walker', 'map': 'p '}")
                    .path("id")
                    .asText();
            assertThat(farm.api()
                            .post("/v1/rogue/games/" + game + "/commands", "{'commands': ['r']}")
                            .path("view")
                            .asText())
                    .isEqualTo(" p\n");
            calm.waitsFor(job.get(), "kafka-unreachable");
            Scratch.until(
                    "the gateway to notice",
                    30,
                    () -> farm.api()
                            .get("/v1/stats")
                            .path("parts")
                            .toString()
                            .contains("{\"name\":\"kafka\",\"state\":\"down\"}"));
        });
        farm.succeeded(job.get());
        calm.isMatchedBy(running);
        assertThat(farm.api().get(LETTERS).findValuesAsText("cause"))
                .allMatch(cause -> cause.startsWith("Not a valid"));
    }

    @Test
    void corruptRecordsBecomeDeadLettersAndWorkGoesOn() {
        List<String> topics = List.of("yendor.render.requests", "yendor.render.results", "yendor.game.events");
        String job = calm.start();
        try (var producer = new KafkaProducer<>(kafka, new StringSerializer(), new StringSerializer())) {
            topics.forEach(topic -> producer.send(new ProducerRecord<>(topic, "key", "{\"job\": oops\0")));
        }
        calm.isMatchedBy(job);
        Scratch.until(
                "three dead letters",
                60,
                () -> farm.api().get(LETTERS).findValuesAsText("topic").containsAll(topics));

        String first = farm.api().get(LETTERS).at("/items/0/id").asText();
        assertThat(stack.cli(stack.data(), "dead-letters", "list").succeeded().out())
                .contains(first, "Not a valid");
        stack.cli(stack.data(), "dead-letters", "retry", first).succeeded();
        Scratch.until(
                "the letter to fail again",
                60,
                () -> farm.api().get(LETTERS).at("/items/0/id").asText().compareTo(first) > 0);
    }

    /** The scene of the last frame is made a pipe, on which its worker hangs until this test kills it. */
    @Test
    void aChunkThatKillsEveryWorkerFailsAloneAndCanBeRetried() throws IOException {
        String poison = farm.scene(Farm.HALL.replace("F 60", "F 66"));
        Path stored = stack.data().resolve("frames/local/scenes/" + poison + ".zip");
        Path saved = Files.move(stored, stored.resolveSibling("saved"));
        Scratch.run(List.of("mkfifo", stored.toString()));
        String job = farm.submit(
                "{'width': 4096, 'height': 4096, 'format': 'bmp', 'layers': ['color'], 'shots': [{'scene': '%s'}, {'scene': '%s'}]}"
                        .formatted(farm.scene(Farm.HALL), poison));

        // The killing starts at once, since the sound chunk may be waiting behind the other on every worker.
        try (var results = new KafkaConsumer<>(kafka, new StringDeserializer(), new StringDeserializer())) {
            results.assign(partitions("yendor.render.results"));
            results.seekToBeginning(results.assignment());
            farm.await(job, "the job to fail", state -> {
                results.poll(Duration.ofMillis(200)).forEach(record -> {
                    if (record.value().contains("STARTED")
                            && record.value().contains("\"number\":1,")
                            && job.endsWith(record.key())) {
                        stack.handle(record.value().replaceFirst(".*\"worker\":\"([^\"]+).*", "$1"))
                                .destroyForcibly();
                    }
                });
                return state.path("status").asText().equals("failed");
            });
        }
        JsonNode failed = farm.ended(job);
        assertThat(failed.path("frames").toString()).isEqualTo("{\"total\":2,\"done\":1,\"failed\":1}");
        assertThat(failed.at("/errors/0/message").asText()).contains("Frames 1 to 1", "3 attempts");

        Files.move(saved, stored, StandardCopyOption.ATOMIC_MOVE);
        Stream.of("render-worker-1", "render-worker-2")
                .forEach(
                        name -> ProcessHandle.of(stack.process(name).path("pid").asLong())
                                .ifPresent(ProcessHandle::destroyForcibly));
        farm.api().post(job + "/retry", null);
        farm.succeeded(job);
        farm.api().send("DELETE", job, null);
    }

    @Test
    void aStreamWhosePastHasExpiredSaysSo() throws Exception {
        String job = farm.succeeded(farm.random(farm.scene(Farm.HALL), 1, 64, 48))
                .path("id")
                .asText();
        try (var events = new Events(farm.api(), "?type=yendor.job.succeeded&subject=" + job)) {
            assertThat(events.next().path("type").asText()).isEqualTo("yendor.job.succeeded");
        }
        List<TopicPartition> partitions = partitions("yendor.job.events");
        try (Admin admin = Admin.create(kafka)) {
            admin.deleteRecords(partitions.stream()
                            .collect(Collectors.toMap(
                                    partition -> partition, partition -> RecordsToDelete.beforeOffset(-1))))
                    .all()
                    .get();
        }
        try (var resumed = new Events(farm.api().with("Last-Event-ID", "....0.0.0.0"), "");
                var ofTheJob = new Events(farm.api(), "?subject=" + job)) {
            assertThat(List.of(resumed.next(), ofTheJob.next()))
                    .allSatisfy(gap -> assertThat(gap.path("type").asText() + " "
                                    + gap.at("/data/reason").asText())
                            .isEqualTo("yendor.events.gap expired"));
        }
    }

    @Test
    void aWebhookSurvivesTheCoordinatorsDeathAfterTheJobsEnd() {
        Scratch.until(
                "the coordinator to be ready",
                120,
                () -> stack.process("render-service").path("ready").asBoolean());
        ProcessHandle coordinator = stack.handle("render-service");
        try (var receiver = new Receiver((exchange, nth) -> {
            if (nth == 0) {
                coordinator.destroyForcibly();
            } else {
                Receiver.reply(exchange, 200);
            }
        })) {
            farm.submit(Map.of("shots", List.of(Map.of("scene", farm.scene(Farm.HALL))), "webhook", receiver.url()));

            Receiver.Call lost = receiver.next();
            Receiver.Call again = receiver.next();

            assertThat(coordinator.isAlive()).isFalse();
            assertThat(List.of(again.id(), again.body())).containsExactly(lost.id(), lost.body());
            farm.succeeded(Farm.JOBS + "/"
                    + Scratch.call(() -> Api.JSON.readTree(again.body()))
                            .path("subject")
                            .asText());
        }
    }

    @Test
    void aPlanFromALaterReleaseWaitsAndSaysWhy() throws IOException {
        var job = new AtomicReference<String>();
        var plan = new AtomicReference<Path>();
        var sound = new AtomicReference<String>();
        stack.whileFrozen(
                "render-worker-1",
                () -> stack.whileFrozen("render-worker-2", () -> {
                    job.set(farm.random(farm.scene(Farm.HALL), 10, 64, 48));
                    plan.set(stack.data()
                            .resolve("frames/local/jobs" + job.get().substring(Farm.JOBS.length()) + "/plan.json"));
                    sound.set(Scratch.call(() -> Files.readString(plan.get())));
                    Scratch.call(() ->
                            Files.writeString(plan.get(), sound.get().replace("\"count\"", "\"roll\":5,\"count\"")));
                }));

        calm.waitsFor(job.get(), "no-able-worker");
        farm.succeeded(farm.random(farm.scene(Farm.HALL), 10, 64, 48));
        assertThat(farm.api().get(job.get()).at("/waiting/detail").asText()).contains("'roll'");

        Files.move(
                Files.writeString(plan.get().resolveSibling("next"), sound.get()),
                plan.get(),
                StandardCopyOption.ATOMIC_MOVE);
        farm.succeeded(job.get());
    }

    private static List<TopicPartition> partitions(String topic) {
        return IntStream.range(0, 4)
                .mapToObj(number -> new TopicPartition(topic, number))
                .toList();
    }
}

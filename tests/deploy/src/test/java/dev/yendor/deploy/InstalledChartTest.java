package dev.yendor.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.deploy.PodProcesses.Pod;
import dev.yendor.harness.Api;
import dev.yendor.harness.Cli;
import dev.yendor.harness.Scratch;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The chart as Helm installs it, with each pod as a process, against real Kafka, PostgreSQL, S3 and Prometheus. */
@Tag("external")
class InstalledChartTest {
    private static final String NAMESPACE = "trial";
    private static final Pattern METRIC = Pattern.compile("\\b(?:yendor|kafka|jvm)[_:][\\w:]+");

    @AutoClose
    private static final PodProcesses PODS = new PodProcesses(NAMESPACE);

    private static String key;
    private static Api gateway;

    @BeforeAll
    static void install() throws SQLException {
        ApiServer.SHARED.makeNamespace(NAMESPACE);
        PODS.install(List.of("--set=services.gateway.replicas=2,services.intcode-service.replicas=2"));
        PODS.startAll();
        key = PODS.objects().secret("yendor-keys", "keys").split(":")[1];
        gateway = PODS.api(PODS.pod("gateway"), "http").withKey(key);
    }

    /** A client of the Intcode replica that its Service does not lead to here. */
    private static Api secondIntcode() {
        return PODS.api(PODS.pods("intcode-service").get(1), "http")
                .with("Yendor-Secret", PODS.objects().secret("yendor", "gateway-secret"))
                .with("Yendor-Owner", "admin")
                .with("Yendor-Role", "admin");
    }

    @Test
    void helmTestPassesAndLeavesNothingBehind() {
        String said = PODS.withHook(
                "Pod", "yendor-test", Map.of(), List.of("helm", "test", "yendor", "--namespace", NAMESPACE));

        assertThat(said).contains("A game was won", "was rendered");
        assertThat(PODS.daemons.log("helm")).containsPattern("Phase: +Succeeded");
        assertThat(gateway.get("/v1/render/jobs?tag=smoke").path("items")).isEmpty();
    }

    @Test
    void theDemoPassesAndEveryQueryThenHasDataOfItsOwnReleaseAlone() {
        var prometheus = new Monitoring(PODS);
        PODS.daemons.await(
                "prometheus",
                () -> prometheus.hasData("sum(up) == " + 2 * PODS.ours().size(), NAMESPACE));

        Cli.run(PODS.daemons.folder, Map.of(), "demo", "--server", gateway.url(), "--key", key)
                .succeeded();
        // The replays of the demo's games would only keep the worker busy.
        gateway.get("/v1/render/jobs")
                .path("items")
                .forEach(job -> gateway.send(
                                "POST", "/v1/render/jobs/" + job.path("id").asText() + "/cancel", null)
                        .expect(200, 409));

        List<String> panels = Monitoring.dashboards().stream()
                .flatMap(file -> Project.yaml(Project.text(file.toString())).get(0).findValuesAsText("expr").stream())
                .toList();
        var queries = new TreeSet<>(panels);
        queries.addAll(Manifests.parse(Chart.render(NAMESPACE, "default with KEDA"))
                .named("ScaledObject", "render-worker")
                .findValuesAsText("query"));
        Monitoring.alerts()
                .forEach(alert -> METRIC.matcher(alert.path("expr").asText())
                        .results()
                        .forEach(name -> queries.add(name.group())));
        assertThat(queries).hasSizeGreaterThan(60);

        for (int round = 0; round < 30 && !queries.isEmpty(); round++) {
            addLoad(round);
            queries.removeIf(query -> prometheus.hasData(query, NAMESPACE));
        }
        assertThat(queries).as("queries with no data").isEmpty();
        assertThat(prometheus.hasData("jvm_threads_live_threads{namespace='$namespace'}", Monitoring.STRANGERS))
                .isTrue();
        assertThat(panels).noneMatch(query -> prometheus.hasData(query, Monitoring.STRANGERS));
        assertThat(prometheus.hasData("ALERTS{alertstate='firing'}", NAMESPACE)).isFalse();
    }

    private static void addLoad(int seed) {
        gateway.send("GET", "/v1/rogue/games/none", null).problem(404);
        gateway.post("/v1/adventure/worlds", Map.of("seed", seed));
        gateway.post("/v1/rogue/games", Map.of("mode", "quest", "seed", seed));
        gateway.post("/v1/intcode/runs", "{'program': '1105,1,0', 'maxSteps': 20000000}");
        JsonNode stage =
                gateway.post("/v1/intcode/scaffolds", "{'view': '>###'}").path("stage");
        String job = gateway.send(
                        "POST",
                        "/v1/render/jobs",
                        Map.of("shots", List.of(Map.of("stage", stage)), "width", 160, "height", 90))
                .expect(202)
                .header("Location");
        Scratch.until(
                "a job", 120, () -> gateway.get(job).path("status").asText().equals("succeeded"));
        LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
    }

    @Test
    void theProbesAnswerOnTheManagementPortAndTheMetricsOnlyThere() {
        List<String> check = Project.strings(ComposeFile.service("gateway").at("/healthcheck/test")).stream()
                .skip(1)
                .map(word -> word.replace("$$", "$"))
                .toList();
        for (Pod pod : PODS.ours()) {
            assertThat(List.of("startupProbe", "livenessProbe", "readinessProbe"))
                    .allMatch(probe -> PODS.passes(pod, probe));
            PODS.daemons.run(PODS.environment(pod), check);
            PODS.api(pod, "management").send("GET", "/v1/stats", null).problem(404);
            PODS.api(pod, "http").send("GET", "/q/metrics", null).expect(401, 404);
        }
    }

    @Test
    void theOverviewCountsEveryReplicaWhicheverGatewayIsAsked() {
        Api other = PODS.api(PODS.pods("gateway").get(1), "http").withKey(key);
        List<String> replicas = List.of("2", "1", "1", "2", "1", "1");
        for (Api api : List.of(gateway, other)) {
            Scratch.until(
                    "every replica to answer",
                    60,
                    () -> api.get("/v1/stats").findValuesAsText("replicas").equals(replicas));
        }
        JsonNode before = gateway.get("/v1/stats");

        for (Api api : List.of(gateway, other, secondIntcode())) {
            api.post("/v1/intcode/runs", "{'program': '99'}");
        }
        other.send("GET", "/v1/rogue/games/none", null).problem(404);

        for (Api api : List.of(gateway, other)) {
            JsonNode after = api.get("/v1/stats");
            assertThat(after.at("/intcode/runs").asInt()
                            - before.at("/intcode/runs").asInt())
                    .isEqualTo(3);
            assertThat(after.at("/requests/refused").asInt()
                            - before.at("/requests/refused").asInt())
                    .isEqualTo(1);
            assertThat(after.findValuesAsText("replicas")).isEqualTo(replicas);
            assertThat(after.findValuesAsText("since")).isEqualTo(before.findValuesAsText("since"));
        }
        gateway.send("GET", "/internal/totals", null).problem(404);
    }

    @Test
    void twoIntcodeReplicasShareTheirMachines() {
        Api replica = secondIntcode();
        String machine = gateway.send("POST", "/v1/intcode/machines", "{'program': '3,20,1,20,21,21,4,21,1105,1,0'}")
                .expect(201)
                .header("Location");

        List<CompletableFuture<Integer>> totals = IntStream.range(0, 12)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> (i % 2 == 0 ? gateway : replica)
                                .post(machine + "/resume", "{'input': [1]}")
                                .at("/output/0")
                                .asInt(),
                        task -> new Thread(task).start()))
                .toList();

        assertThat(totals)
                .map(CompletableFuture::join)
                .containsExactlyInAnyOrder(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
        assertThat(gateway.get("/v1/intcode/machines?status=needsInput&limit=1")
                        .at("/items/0/steps")
                        .asInt())
                .isPositive();
        gateway.send("DELETE", machine, null).expect(204);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gateway           | yendor.services.rogue        | rogue-service
            rogue-service     | yendor.database.user         | nobody
            render-service    | yendor.render.role           | painter
            """)
    void aBadSettingStopsItsServiceWithAMessageThatNamesIt(String service, String setting, String value)
            throws InterruptedException {
        String variable = setting.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_");

        Process process = PODS.start(new Pod("bad", PODS.pod(service).spec()), Map.of(variable, value));
        boolean ended = process.waitFor(2, TimeUnit.MINUTES);
        process.destroyForcibly();

        assertThat(ended).isTrue();
        assertThat(process.exitValue()).isNotZero();
        assertThat(PODS.daemons.log("bad")).contains(setting);
    }
}

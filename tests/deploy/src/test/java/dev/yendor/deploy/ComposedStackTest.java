package dev.yendor.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Cli;
import dev.yendor.harness.Scratch;
import java.sql.SQLException;
import java.util.HashMap;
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

/** The Compose file's environment, against real Kafka, PostgreSQL, S3 and Prometheus. */
@Tag("external")
class ComposedStackTest {
    private static final Pattern METRIC = Pattern.compile("\\b(?:yendor|kafka|jvm|service)[_:][\\w:]+");

    @AutoClose
    private static final ComposedStack STACK = new ComposedStack();

    private static final Api GATEWAY = new Api("http://" + STACK.address("gateway", "YENDOR_PORT"));

    @BeforeAll
    static void start() throws SQLException {
        STACK.start();
    }

    private static String managementAddress(String service) {
        return STACK.address(service, "YENDOR_MANAGEMENT_PORT");
    }

    @Test
    void theDemoPassesAndEveryQueryThenHasData() {
        var prometheus = new Monitoring(STACK.daemons, name -> managementAddress(name.replace("-replicas", "")));
        STACK.daemons.await(
                "prometheus",
                () -> prometheus.hasData(
                        "count(service:up:sum) == " + ComposeFile.built().size()));

        Cli.run(STACK.daemons.folder, Map.of(), "demo", "--server", GATEWAY.url())
                .succeeded();
        // The replays of the demo's games would only keep the worker busy.
        GATEWAY.get("/v1/render/jobs")
                .path("items")
                .forEach(job -> GATEWAY.send(
                                "POST", "/v1/render/jobs/" + job.path("id").asText() + "/cancel", null)
                        .expect(200, 409));

        var queries = new TreeSet<>(Manifests.of("production")
                .named("ScaledObject", "render-worker")
                .findValuesAsText("query"));
        Monitoring.dashboards()
                .forEach(file -> queries.addAll(
                        Project.yaml(Project.text(file.toString())).get(0).findValuesAsText("expr")));
        Monitoring.alerts()
                .forEach(alert -> METRIC.matcher(alert.path("expr").asText())
                        .results()
                        .forEach(name -> queries.add(name.group())));
        assertThat(queries).hasSizeGreaterThan(50);
        for (int round = 0; round < 30 && !queries.isEmpty(); round++) {
            addLoad(round);
            queries.removeIf(prometheus::hasData);
        }
        assertThat(queries).as("queries with no data").isEmpty();
        assertThat(prometheus.hasData("ALERTS{alertstate='firing'}")).isFalse();
    }

    private static void addLoad(int seed) {
        GATEWAY.send("GET", "/v1/rogue/games/none", null).problem(404);
        GATEWAY.post("/v1/adventure/worlds", Map.of("seed", seed));
        GATEWAY.post("/v1/rogue/games", Map.of("mode", "quest", "seed", seed));
        GATEWAY.post("/v1/intcode/runs", "{'program': '1105,1,0', 'maxSteps': 20000000}");
        JsonNode stage =
                GATEWAY.post("/v1/intcode/scaffolds", "{'view': '>###'}").path("stage");
        String job = GATEWAY.send(
                        "POST",
                        "/v1/render/jobs",
                        Map.of("shots", List.of(Map.of("stage", stage)), "width", 160, "height", 90))
                .expect(202)
                .header("Location");
        Scratch.until(
                "a job", 120, () -> GATEWAY.get(job).path("status").asText().equals("succeeded"));
        LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
    }

    @Test
    void theProbesAnswerOnTheManagementPortAndTheMetricsOnlyThere() {
        for (String service : ComposeFile.built()) {
            var management = new Api("http://" + managementAddress(service));
            Manifests.of("local")
                    .workload(service)
                    .container()
                    .findValues("httpGet")
                    .forEach(probe -> management.get(probe.path("path").asText()));
            management.send("GET", "/v1/stats", null).problem(404);
            new Api("http://" + STACK.address(service, "YENDOR_PORT"))
                    .send("GET", "/q/metrics", null)
                    .problem(404);
        }
    }

    @Test
    void twoIntcodeReplicasShareTheirMachines() {
        int port = Scratch.ports();
        Process second = STACK.startService("second", "intcode-service", ownPorts(port));
        String secret = ComposeFile.environment("gateway").get("YENDOR_SECURITY_SECRET");
        Api replica = new Api("http://127.0.0.1:" + port).with("Yendor-Secret", secret);
        STACK.daemons.await(
                "second", () -> replica.send("GET", "/q/health/ready", null).status() == 200);

        String machine = GATEWAY.send("POST", "/v1/intcode/machines", "{'program': '3,20,1,20,21,21,4,21,1105,1,0'}")
                .expect(201)
                .header("Location");
        List<CompletableFuture<Integer>> totals = IntStream.range(0, 12)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> (i % 2 == 0 ? GATEWAY : replica)
                                .post(machine + "/resume", "{'input': [1]}")
                                .at("/output/0")
                                .asInt(),
                        task -> new Thread(task).start()))
                .toList();
        assertThat(totals)
                .map(CompletableFuture::join)
                .containsExactlyInAnyOrder(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
        second.destroyForcibly();
        assertThat(GATEWAY.get("/v1/intcode/machines?status=needsInput&limit=1")
                        .at("/items/0/steps")
                        .asInt())
                .isPositive();
        GATEWAY.send("DELETE", machine, null).expect(204);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gateway           | yendor.services.rogue        | rogue-service
            gateway           | yendor.security.keys-file    | no-such-file
            rogue-service     | yendor.database.user         | nobody
            rogue-service     | yendor.port                  | eighty
            intcode-service   | yendor.limits.intcode-steps  | plenty
            render-worker     | yendor.render.role           | painter
            """)
    void aBadSettingStopsItsServiceWithAMessageThatNamesIt(String service, String setting, String value)
            throws InterruptedException {
        Map<String, String> changes = ownPorts(Scratch.ports());
        changes.put(setting.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_"), value);
        Process process = STACK.startService("bad", service, changes);
        boolean ended = process.waitFor(2, TimeUnit.MINUTES);
        process.destroyForcibly();
        assertThat(ended).isTrue();
        assertThat(process.exitValue()).isNotZero();
        assertThat(STACK.daemons.log("bad")).contains(setting);
    }

    private static Map<String, String> ownPorts(int first) {
        return new HashMap<>(
                Map.of("YENDOR_PORT", String.valueOf(first), "YENDOR_MANAGEMENT_PORT", String.valueOf(first + 1)));
    }
}

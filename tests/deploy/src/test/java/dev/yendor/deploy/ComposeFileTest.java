package dev.yendor.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code docker-compose config} does not check. */
@Tag("external")
class ComposeFileTest {
    static List<String> services() {
        return ComposeFile.names();
    }

    @ParameterizedTest
    @MethodSource("services")
    void whatAServiceNeedsExistsAndOnlyLoopbackIsPublished(String name) {
        JsonNode service = ComposeFile.service(name);
        assertThat(service.has("healthcheck")).isEqualTo(!name.equals("secrets"));
        assertThat(service.path("ports"))
                .allMatch(port -> port.path("host_ip").asText().equals("127.0.0.1"));
        assertThat(service.path("volumes"))
                .filteredOn(volume -> volume.path("type").asText().equals("bind"))
                .allMatch(volume -> Files.exists(Path.of(volume.path("source").asText())));
        assertThat(service.path("image").asText())
                .matches(ComposeFile.service("secrets").path("image").asText() + "|.*:v?\\d+(\\.\\d+)+");
    }

    /** The chart's pods are run by another test, so this says that Compose's would run. */
    @Test
    void composeRunsWhatTheChartDoes() {
        Manifests chart = Manifests.of(Chart.DEFAULT);
        for (Manifests.Workload workload : chart.workloads()) {
            JsonNode service = ComposeFile.service(workload.name());
            assertThat(Project.strings(service.path("command")))
                    .isEqualTo(Project.strings(workload.container().path("args")));
            if (!ComposeFile.built().contains(workload.name())) {
                assertThat(service.path("image")).isEqualTo(workload.container().path("image"));
                continue;
            }
            Map<String, String> wanted = chart.environment(workload);
            Map<String, String> given = Project.map(service.path("environment"));
            wanted.keySet()
                    .removeIf(name ->
                            name.matches("YENDOR_(KAFKA_(PREFIX|REPLICAS|RENDER_.*)|S3_(REGION|BUCKET|PATH_STYLE))"));
            given.keySet().removeAll(List.of("SECRET_FILE", "YENDOR_WEBHOOKS_HOSTS"));
            assertThat(given).containsOnlyKeys(wanted.keySet());
            wanted.entrySet()
                    .removeIf(variable ->
                            variable.getValue().isEmpty() || variable.getKey().endsWith("_FILE"));
            assertThat(given).containsAllEntriesOf(wanted);
        }
    }

    @Test
    void whatIsPublishedAsksForSecretsThatAreMadeOnceAndAreInNoFileOfOurs(@TempDir Path folder) throws IOException {
        List<String> make =
                Image.command(Project.strings(ComposeFile.service("secrets").path("command")).stream()
                        .map(word -> word.replace("/secrets", folder.toString()))
                        .toList());
        Map<String, String> gateway = ComposeFile.environment("gateway");
        Path keys = Path.of(gateway.get("YENDOR_SECURITY_KEYS_FILE").replace("/secrets", folder.toString()));

        Scratch.run(make);
        String first = Files.readString(keys);
        Scratch.run(make);

        assertThat(Files.readString(keys)).matches("local:[0-9a-f]{40}:admin\n").isEqualTo(first);
        assertThat(Stream.of(
                        gateway.get("SECRET_FILE"),
                        ComposeFile.environment("grafana").get("GF_SECURITY_ADMIN_PASSWORD__FILE")))
                .allSatisfy(file -> assertThat(Path.of(file.replace("/secrets", folder.toString())))
                        .content()
                        .matches("[0-9a-f]{40}\n"));
        assertThat(gateway).containsEntry("YENDOR_SECURITY_SECRET", "").doesNotContainKey("YENDOR_SECURITY_ALLOW_OPEN");
        assertThat(services())
                .filteredOn(name -> ComposeFile.service(name).has("ports"))
                .containsExactly("gateway", "grafana");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"keys", "k8s/keys", "tls.key", "kafka.env", "yendor.dump", "frames/a", "my-values.yaml", ".env"})
    void whatTheDocsHaveAnOperatorMakeIsKeptOutOfGitAndOfTheImage(String file) {
        assertThat(Scratch.run(List.of("git", "-C", Project.ROOT.toString(), "check-ignore", file)))
                .contains(file);
        assertThat(Project.text(".dockerignore").lines().filter(line -> !line.startsWith("#")))
                .startsWith("*")
                .noneMatch(line -> line.startsWith("!") && Path.of(file).startsWith(line.substring(1)));
    }

    @Test
    void theServicesHaveTheCredentialsOfTheirDatabase() {
        Map<String, String> postgres = ComposeFile.environment("postgres");
        assertThat(ComposeFile.built().stream().map(ComposeFile::environment))
                .filteredOn(environment -> environment.containsKey("YENDOR_DATABASE_URL"))
                .hasSize(5)
                .allSatisfy(environment -> assertThat(environment)
                        .containsEntry("YENDOR_DATABASE_USER", postgres.get("POSTGRES_USER"))
                        .containsEntry("YENDOR_DATABASE_PASSWORD", postgres.get("POSTGRES_PASSWORD")));
    }

    @Test
    void onlyWhatUsesTheFrameStoreSharesANetworkWithIt() {
        assertThat(Project.map(ComposeFile.service("s3").path("networks"))).containsOnlyKeys("frames");
        assertThat(services())
                .filteredOn(name -> ComposeFile.service(name).path("networks").has("frames"))
                .containsExactlyInAnyOrder("s3", "render-service", "render-worker");
    }

    @Test
    void prometheusFindsEveryServiceByItsAlias() {
        assertThat(ComposeFile.built())
                .map(name -> ComposeFile.service(name)
                        .at("/networks/default/aliases/0")
                        .asText())
                .containsExactlyInAnyOrderElementsOf(Monitoring.scrapedNames());
        assertThat(Monitoring.scrapedPort()).hasToString(Image.environment().get("YENDOR_MANAGEMENT_PORT"));
    }
}

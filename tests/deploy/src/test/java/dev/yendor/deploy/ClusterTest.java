package dev.yendor.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.harness.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The chart against a real API server, which has no nodes. */
@Tag("external")
class ClusterTest {
    private static final ApiServer SERVER = ApiServer.SHARED;
    private static final String WORKLOADS = "deployments,statefulsets";

    @BeforeAll
    static void makeNamespace() {
        SERVER.makeNamespace("dry");
        SERVER.run("kubectl", "create", "serviceaccount", "yendor", "--namespace=dry");
    }

    @ParameterizedTest
    @MethodSource("dev.yendor.deploy.ManifestsTest#values")
    void theServerAcceptsTheValuesWithNoWarning(String values) {
        String rendered = Chart.render("dry", values);

        assertThat(SERVER.apply(
                                rendered,
                                "--dry-run=server",
                                "--warnings-as-errors",
                                "--server-side",
                                "--force-conflicts")
                        .lines())
                .hasSameSizeAs(Manifests.parse(rendered).all());
    }

    @Test
    void theNamespaceWouldNotAcceptAWorkloadThatIsNotRestricted() {
        assertThatThrownBy(() -> SERVER.run(
                        "kubectl",
                        "create",
                        "deployment",
                        "lax",
                        "--namespace=dry",
                        "--image=none",
                        "--dry-run=server",
                        "--warnings-as-errors"))
                .hasMessageContaining("PodSecurity");
    }

    /** Does what the docs of release 0.1.0 said, in a namespace of this name. */
    private static void applyReleased(Path folder, String overlay, String namespace) {
        Scratch.run(List.of(
                "tar", "-xzf", Project.ROOT + "/tests/deploy/src/test/data/k8s-0.1.0.tar.gz", "-C", folder.toString()));
        Scratch.run(List.of(
                "find",
                folder.toString(),
                "-type",
                "f",
                "-exec",
                "sed",
                "-i",
                "-E",
                "s/(namespace:? |^  name: )yendor\\b/\\1" + namespace + "/",
                "{}",
                "+"));
        SERVER.run(folder + "/k8s/secrets.sh", "kind-kind");
        SERVER.run("kubectl", "apply", "--kustomize", folder + "/k8s/" + overlay);
    }

    @Test
    void theChartTakesOverFromTheReleasedProductionOverlay(@TempDir Path folder) {
        applyReleased(folder, "production", "old");
        Manifests before = SERVER.read("old", WORKLOADS + ",secrets");

        try (var pods = new PodProcesses("old")) {
            String said = pods.install(Daemons.command(
                    Chart.VALUES.get(Chart.PRODUCTION),
                    "--set=workers.autoscaler=keda,workers.keda.prometheusAddress=http://prometheus.monitoring:9090",
                    "--take-ownership",
                    "--force-conflicts"));

            assertThat(said).contains("Kept yendor-keys/keys").doesNotContain("Made");
            assertThat(pods.objects().all()).containsAll(before.ofKind("Secret"));
            assertThatNothingOldIsLeftInThePods(before, pods.objects(), Manifests.of(Chart.PRODUCTION));
        }
    }

    private static void assertThatNothingOldIsLeftInThePods(Manifests before, Manifests after, Manifests rendered) {
        for (Manifests.Workload wanted : rendered.workloads()) {
            Manifests.Workload now = after.workload(wanted.name());
            assertThat(now.manifest().at("/metadata/uid"))
                    .isEqualTo(before.workload(wanted.name()).manifest().at("/metadata/uid"));
            assertThat(after.environment(now)).isEqualTo(rendered.environment(wanted));
            assertThat(now.container().path("args"))
                    .isEqualTo(wanted.container().path("args"));
            assertThat(now.pod().path("volumes").findValuesAsText("name"))
                    .containsExactlyInAnyOrderElementsOf(
                            wanted.pod().path("volumes").findValuesAsText("name"));
            assertThat(now.container().findValues("configMapRef"))
                    .as(wanted.name())
                    .isEmpty();
        }
    }

    /** Docker and kind are stand-ins. Helm is told not to wait, since no pod will ever be ready. */
    @Test
    void theScriptTakesOverFromItsLastReleaseAndASecondRunReplacesNoPod(@TempDir Path folder) throws IOException {
        applyReleased(folder, "local-keda", "yendor");
        Manifests before = SERVER.read("yendor", WORKLOADS);
        for (String program : List.of("docker", "kind")) {
            Path script = Files.writeString(
                    folder.resolve(program), "#!/bin/sh\necho " + program + " \"$@\"\n[ \"$1\" != image ]\n");
            Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
        }
        Map<String, String> path =
                Map.of("PATH", folder + ":" + System.getenv("PATH"), "HOME", System.getProperty("user.home"));
        List<String> up = List.of(Project.ROOT + "/k8s/up.sh", "kind", "kind", "--wait=hookOnly");

        try (var pods = new PodProcesses("yendor")) {
            pods.withHook("Job", "yendor-secrets", path, up);
            Manifests first = pods.objects();
            String image = first.workload("gateway").container().path("image").asText();

            assertThat(pods.daemons.log("helm"))
                    .contains("--tag " + image, "kind load docker-image --name kind " + image);
            assertThat(image).matches("localhost/yendor:src-\\p{XDigit}{12}");
            assertThatNothingOldIsLeftInThePods(before, first, Manifests.of(Chart.DEFAULT));

            pods.withHook("Job", "yendor-secrets", path, up);
            assertThat(pods.objects().workloads()).isEqualTo(first.workloads());
        }
    }

    @Test
    void aSecretThatOnlyTheOperatorKnowsIsNamedAndThoseThatYendorChoosesAreAdded() {
        SERVER.makeNamespace("new");
        SERVER.run(
                "kubectl",
                "create",
                "secret",
                "generic",
                "yendor",
                "--namespace=new",
                "--from-literal=database-password=mine");

        try (var pods = new PodProcesses("new")) {
            assertThatThrownBy(() -> pods.install(Chart.VALUES.get(Chart.PRODUCTION)))
                    .hasMessageContaining("The Secret yendor must have the key s3-access-key");
            SERVER.run(
                    "kubectl",
                    "delete",
                    "job,secret",
                    "--namespace=new",
                    "--selector=app.kubernetes.io/managed-by=Helm");
            SERVER.run("helm", "uninstall", "yendor", "--namespace=new");

            pods.install(Daemons.command(Chart.VALUES.get(Chart.PRODUCTION), "--set=s3.ambientCredentials=true"));

            assertThat(pods.objects().secret("yendor", "database-password")).isEqualTo("mine");
            assertThat(pods.objects().secret("yendor", "gateway-secret")).matches("[0-9a-f]{40}");
            assertThat(pods.objects().secret("yendor-keys", "keys")).matches("admin:[0-9a-f]{40}:admin\n");
        }
    }
}

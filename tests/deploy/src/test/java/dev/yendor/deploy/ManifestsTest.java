package dev.yendor.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.deploy.Manifests.Workload;
import dev.yendor.harness.Scratch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What the API server does not check: that the manifests agree with each other, and with the services. */
@Tag("external")
class ManifestsTest {
    private static final Pattern ADDRESS = Pattern.compile("(?:^|//)([a-z][a-z0-9.-]*):(\\d+)");

    static List<String> values() {
        return List.copyOf(Chart.VALUES.keySet());
    }

    @ParameterizedTest
    @MethodSource("values")
    void everySelectorAndPortLeadsSomewhere(String values) {
        Manifests manifests = Manifests.of(values);
        for (JsonNode service : manifests.ofKind("Service")) {
            Workload workload = manifests.behind(service);
            assertThat(service.at("/metadata/name").asText()).isIn(workload.name(), workload.name() + "-replicas");
            for (JsonNode port : service.at("/spec/ports")) {
                assertThat(workload.port(port.path("targetPort").asText()))
                        .as(workload.name())
                        .isEqualTo(port.path("port").asInt());
            }
        }
        for (JsonNode policy : manifests.ofKind("NetworkPolicy")) {
            assertThat(Project.strings(policy.at("/spec/podSelector/matchExpressions/0/values")))
                    .isNotEmpty()
                    .filteredOn(name -> !name.equals("yendor-test"))
                    .allSatisfy(manifests::workload);
        }
        for (Workload service : manifests.services()) {
            JsonNode selector =
                    manifests.named("PodDisruptionBudget", service.name()).at("/spec/selector");
            assertThat(manifests.workloads())
                    .filteredOn(workload -> workload.matches(selector))
                    .containsExactly(service);
        }
    }

    @ParameterizedTest
    @MethodSource("values")
    void everyVolumeThatIsMountedExists(String values) {
        Manifests manifests = Manifests.of(values);
        for (Workload workload : manifests.workloads()) {
            var volumes = new ArrayList<>(
                    workload.manifest().at("/spec/volumeClaimTemplates").findValuesAsText("name"));
            volumes.addAll(workload.pod().path("volumes").findValuesAsText("name"));
            assertThat(volumes)
                    .containsAll(workload.container().path("volumeMounts").findValuesAsText("name"));
            workload.pod()
                    .findValues("configMap")
                    .forEach(volume ->
                            manifests.named("ConfigMap", volume.path("name").asText()));
            assertThat(workload.pod().path("enableServiceLinks").asBoolean(true))
                    .isFalse();
        }
    }

    @ParameterizedTest
    @MethodSource("values")
    void theServicesGetOnlyVariablesThatTheyReadAndAreProbedWhereTheyListen(String values) {
        Manifests manifests = Manifests.of(values);
        Map<String, String> image = Image.environment();
        assertThat(manifests.services()).hasSize(7);
        for (Workload service : manifests.services()) {
            assertThat(Project.strings(service.container().path("args"))).containsExactly(service.name());
            assertThat(manifests.environment(service).keySet())
                    .filteredOn(name -> !name.startsWith("AWS_"))
                    .isSubsetOf(Project.variablesReadBy(Image.module(service.name())));
            assertThat(service.port("http")).hasToString(image.get("YENDOR_PORT"));
            assertThat(service.port("management")).hasToString(image.get("YENDOR_MANAGEMENT_PORT"));
            Map.of("startupProbe", "live", "livenessProbe", "live", "readinessProbe", "ready")
                    .forEach((probe, path) -> assertThat(
                                    Project.map(service.container().path(probe).path("httpGet")))
                            .isEqualTo(Map.of("path", "/q/health/" + path, "port", "management")));
        }
    }

    @ParameterizedTest
    @MethodSource("values")
    void everyAddressThatAServiceIsGivenCanBeReached(String values) {
        Manifests manifests = Manifests.of(values);
        for (Workload service : manifests.services()) {
            Map<String, String> environment = manifests.environment(service);
            environment.remove("YENDOR_PUBLIC_URL");
            environment.computeIfPresent("YENDOR_WEBHOOKS_HOSTS", (name, host) -> "https://" + host);
            for (String value : environment.values()) {
                Matcher address = ADDRESS.matcher(value.replaceFirst("^https://[^:]+$", "$0:443"));
                if (address.find()) {
                    int port = Integer.parseInt(address.group(2));
                    JsonNode inside =
                            address.group(1).contains(".") ? null : manifests.named("Service", address.group(1));
                    if (inside != null) {
                        assertThat(inside.at("/spec/ports").findValuesAsText("port"))
                                .as(value)
                                .contains(address.group(2));
                    }
                    assertThat(manifests.allows(service, inside == null ? null : manifests.behind(inside), port))
                            .as(service + " may reach " + value)
                            .isTrue();
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("values")
    void onlyTheGatewaysMainPortIsOpenToTheOutside(String values) {
        Manifests manifests = Manifests.of(values);
        boolean narrowed = manifests.named("NetworkPolicy", "gateway").findValue("namespaceSelector") != null;
        for (Workload workload : manifests.workloads()) {
            assertThat(workload.matches(
                            manifests.named("NetworkPolicy", "only-dns").at("/spec/podSelector")))
                    .isTrue();
            for (JsonNode port : workload.container().findValues("containerPort")) {
                assertThat(manifests.allows(null, workload, port.asInt()))
                        .as(workload + ":" + port)
                        .isEqualTo(!narrowed
                                && workload.name().equals("gateway")
                                && port.asInt() == workload.port("http"));
            }
        }
    }

    @Test
    void theRouteLeadsToTheGatewayAndNeverCutsAStream() {
        JsonNode route = Manifests.of(Chart.PRODUCTION).named("HTTPRoute", "gateway");

        assertThat(route.at("/spec/hostnames")).hasToString("[\"yendor.example.org\"]");
        assertThat(Project.map(route.at("/spec/rules/0/backendRefs/0")))
                .isEqualTo(Map.of("name", "gateway", "port", "8080"));
        assertThat(Project.map(route.at("/spec/rules/0/timeouts")))
                .isEqualTo(Map.of("request", "0s", "backendRequest", "0s"));
    }

    @Test
    void theIngressHasThePublicHostAndPath() {
        JsonNode rule =
                Manifests.of("every example").named("Ingress", "gateway").at("/spec/rules/0");

        assertThat(rule.path("host").asText()).isEqualTo("tools.example.org");
        assertThat(rule.at("/http/paths/0/path").asText()).isEqualTo("/yendor");
    }

    @Test
    void prometheusFindsEveryServiceAndGrafanaHasEveryDashboard() {
        Manifests manifests = Manifests.of(Chart.DEFAULT);
        Workload prometheus = manifests.workload("prometheus");

        assertThat(Monitoring.scrapedNames().stream().map(name -> manifests.behind(manifests.named("Service", name))))
                .containsExactlyInAnyOrderElementsOf(manifests.services())
                .allMatch(service -> service.port("management") == Monitoring.scrapedPort())
                .allMatch(service -> manifests.allows(prometheus, service, Monitoring.scrapedPort()));
        assertThat(manifests.allows(manifests.workload("grafana"), prometheus, prometheus.port("http")))
                .isTrue();
        assertThat(manifests.named("ConfigMap", "grafana-dashboards").path("data"))
                .hasSameSizeAs(Monitoring.dashboards());
    }

    @Test
    void theOperatorGetsEveryPodRuleAndDashboardOfItsOwnNamespace() {
        Manifests manifests = Manifests.parse(Chart.render("staging", Chart.PRODUCTION));
        JsonNode monitor = manifests.named("PodMonitor", "yendor");
        JsonNode rules = manifests.named("PrometheusRule", "yendor");

        assertThat(manifests.services()).allMatch(service -> service.matches(monitor.at("/spec/selector")));
        assertThat(List.of(monitor, rules))
                .allMatch(object -> object.at("/metadata/labels").has("release"));
        assertThat(rules.findValuesAsText("expr"))
                .allMatch(query -> query.contains("namespace=\"staging\"") && !query.contains("namespace=\"yendor\""));
        assertThat(rules.findValuesAsText("runbook_url"))
                .hasSameSizeAs(Monitoring.alerts())
                .allMatch(url -> url.startsWith("https://grafana.example.org/d/"));
        assertThat(manifests.ofKind("ConfigMap"))
                .hasSameSizeAs(Monitoring.dashboards())
                .allMatch(map -> map.at("/metadata/labels").has("grafana_dashboard"));
        assertThat(manifests.all())
                .allMatch(object -> object.at("/metadata/namespace").asText().equals("staging"));
    }

    @ParameterizedTest
    @MethodSource("values")
    void eitherOneAutoscalerOrTheValuesDecideTheNumberOfWorkers(String values) {
        Manifests manifests = Manifests.of(values);

        assertThat(manifests.ofKind("HorizontalPodAutoscaler", "ScaledObject"))
                .hasSize(
                        manifests
                                        .workload("render-worker")
                                        .manifest()
                                        .path("spec")
                                        .has("replicas")
                                ? 0
                                : 1)
                .allMatch(autoscaler ->
                        autoscaler.at("/spec/scaleTargetRef/name").asText().equals("render-worker"));
    }

    @Test
    void renderingTwiceGivesTheSameObjectsAndNoSecret() {
        String rendered = Chart.render("yendor", Chart.DEFAULT);

        assertThat(Chart.render("yendor", Chart.DEFAULT)).isEqualTo(rendered);
        assertThat(Manifests.parse(rendered).ofKind("Secret")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s3.bucket=other                                    | render-service render-worker
            webhooks.hosts={ci.example.org}                    | render-service
            services.gateway.env.YENDOR_LIMITS_CONNECTIONS=100 | gateway
            monitoring.grafanaUrl=https://grafana.example.org  | prometheus
            """)
    void aChangedValueRestartsOnlyThePodsThatReadIt(String change, String restarted) {
        Manifests before = Manifests.of(Chart.DEFAULT);

        assertThat(Manifests.parse(Chart.render("yendor", Chart.DEFAULT, "--set", change))
                        .workloads())
                .filteredOn(after -> !after.manifest()
                        .at("/spec/template")
                        .equals(before.workload(after.name()).manifest().at("/spec/template")))
                .map(Workload::name)
                .containsExactlyInAnyOrder(restarted.split(" "));
    }

    @Test
    void aLargeNumberInAValuesFileKeepsItsDigits() {
        Manifests manifests = Manifests.of("every example");

        assertThat(manifests.environment(manifests.workload("render-service")))
                .containsEntry("YENDOR_LIMITS_JOB_FRAMES", "5000000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            image.tga=1                        | tga
            services.gatway.replicas=2         | gatway
            services.gateway.resources.limit.memory=1Gi | limit
            workers.autoscaler=kedda           | autoscaler
            kafka.bundled=false                | kafka.servers is missing
            postgres.url=jdbc:postgresql://a/b | postgres.url would be ignored
            ingress.enabled=true               | publicUrl is missing
            httpRoute.enabled=true             | httpRoute.parentRefs is missing
            workers.autoscaler=keda,prometheus.bundled=false | workers.keda.prometheusAddress is missing
            """)
    void aWrongOrMissingValueIsRefusedByName(String change, String words) {
        assertThatThrownBy(() -> Chart.render("yendor", Chart.DEFAULT, "--set", change))
                .message()
                .satisfies(message ->
                        assertThat(message.replaceFirst("(?s).*? failed: ", "")).contains(words));
    }

    @ParameterizedTest
    @MethodSource("values")
    void helmFindsNothingToWarnOf(String values) {
        assertThat(Scratch.run(Stream.concat(
                                Stream.of("helm", "lint", "--strict", Chart.PATH), Chart.VALUES.get(values).stream())
                        .toList()))
                .contains("0 chart(s) failed");
    }

    @Test
    void theChartHasTheProjectsVersion() {
        assertThat(Project.map(
                        Project.yaml(Project.text("k8s/chart/Chart.yaml")).get(0)))
                .containsEntry("version", Project.VERSION)
                .containsEntry("appVersion", Project.VERSION);
    }
}

package dev.yendor.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Scratch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("external")
class AlertsTest {
    private static final String TESTS = "tests/deploy/src/test/resources/alerts.test.yml";

    @Test
    void everyAlertStaysQuietAndThenFires() {
        assertThat(Scratch.run(List.of(
                        "promtool", "test", "rules", Project.ROOT.resolve(TESTS).toString())))
                .contains("SUCCESS");
        assertThat(Project.yaml(Project.text(TESTS)).get(0).findValuesAsText("alertname"))
                .isEqualTo(Monitoring.alerts().stream()
                        .map(alert -> alert.path("alert").asText())
                        .toList());
    }

    @Test
    void everyAlertLinksToItsOwnPanelOfTheRunbook() {
        JsonNode runbook = Project.yaml(Project.text("k8s/chart/files/dashboards/runbook.json"))
                .get(0);
        Map<String, String> links = new HashMap<>();
        runbook.path("panels")
                .forEach(panel -> links.put(
                        "http://localhost:3000/d/" + runbook.path("uid").asText() + "?viewPanel=" + panel.path("id"),
                        panel.path("title").asText()));

        for (JsonNode alert : Monitoring.alerts()) {
            assertThat(links)
                    .containsEntry(
                            alert.at("/annotations/runbook_url").asText(),
                            alert.path("alert").asText());
        }
    }

    @Test
    void everyMetricOfEveryRuleIsNarrowedToOneRelease() {
        assertThat(Project.yaml(Project.text(Monitoring.RULES)).get(0).findValuesAsText("expr"))
                .map(query ->
                        query.replaceAll("(yendor:up:sum\\{|\\w+\\{job=\"yendor\", )namespace=\"yendor\"[^}]*}", "1"))
                .allSatisfy(rest ->
                        assertThat(rest.replace("histogram_quantile", "")).doesNotContain("_", "{", "up"));
    }

    @Test
    void prometheusAcceptsItsConfiguration() {
        String config = Project.ROOT
                .resolve("k8s/chart/files/prometheus/prometheus.yml")
                .toString();
        assertThat(Scratch.run(List.of("promtool", "check", "config", config))).doesNotContain("FAILED");
    }
}

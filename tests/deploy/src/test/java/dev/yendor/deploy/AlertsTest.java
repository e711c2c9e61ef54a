package dev.yendor.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Scratch;
import java.util.List;
import java.util.Locale;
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
    void everyAlertPointsToItsSectionOfTheRunbook() {
        for (JsonNode alert : Monitoring.alerts()) {
            String name = alert.path("alert").asText();
            assertThat(alert.at("/annotations/runbook").asText())
                    .isEqualTo("docs/operations.md#" + name.toLowerCase(Locale.ROOT));
            assertThat(Project.text("docs/operations.md")).contains("\n### " + name + "\n");
        }
    }

    @Test
    void prometheusAcceptsItsConfiguration() {
        String config =
                Project.ROOT.resolve("k8s/monitoring/prometheus/prometheus.yml").toString();
        assertThat(Scratch.run(List.of("promtool", "check", "config", config))).doesNotContain("FAILED");
    }
}

package dev.yendor.gateway.stats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.runtime.Json;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReadingTest {
    private static Totals replicas(String... answers) {
        return Totals.of(Stream.of(answers)
                .map(answer -> Json.read(answer.replace('\'', '"').getBytes(UTF_8), JsonNode.class)));
    }

    private static Stats stats(Map<String, Totals> processes) {
        return new Reading(processes).stats(Instant.EPOCH, Stats.State.UP);
    }

    @Test
    void whatReplicasCountIsAddedAndWhatTheyShareIsNot() {
        Stats stats = stats(Map.of(
                "render-service",
                replicas(
                        "{'process.id': 1, 'yendor.render.frames.done': 10, 'yendor.render.pending.frames': 7, 'yendor.outbox.pending': 2}",
                        "{'process.id': 2, 'yendor.render.frames.done': 5, 'yendor.render.pending.frames': 7, 'yendor.outbox.pending': 2}"),
                "rogue-service",
                replicas("{'process.id': 3, 'yendor.outbox.pending': 1}")));

        assertThat(stats.render().framesDone()).isEqualTo(15);
        assertThat(stats.render().pendingFrames()).isEqualTo(7);
        assertThat(stats.events().waiting()).isEqualTo(3);
    }

    @Test
    void aGatewayThatFindsItselfAmongTheReplicasCountsOnce() {
        String self = "{'process.id': 1, 'process.started': 1000, 'heap.used': 4, 'requests.failed': 3}";
        String other = "{'process.id': 2, 'process.started': 2000, 'heap.used': 5, 'requests.failed': 1}";

        Stats stats = stats(Map.of("gateway", replicas(self, other, self)));

        assertThat(stats.requests().failed()).isEqualTo(4);
        assertThat(stats.services()).containsExactly(new Stats.Service("gateway", true, 9, "1970-01-01T00:00:02Z", 2));
    }

    @Test
    void aServiceWithNoReplicaIsDownAndItsWorkersAreUnknown() {
        assertThat(stats(Map.of("render-service", replicas())).parts())
                .extracting(Stats.Part::state)
                .containsExactly(Stats.State.DOWN, Stats.State.UP, Stats.State.UNKNOWN);
    }
}

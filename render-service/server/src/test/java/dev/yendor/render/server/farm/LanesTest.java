package dev.yendor.render.server.farm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.bus.KafkaProbe.Member;
import java.util.List;
import org.junit.jupiter.api.Test;

class LanesTest {
    private static final Member OF_ONE_THREAD = new Member("render-worker-takes-2", List.of(6, 0, 2, 4));

    @Test
    void aWorkerGetsWorkOnOnlyAsManyPartitionsAsItTakesChunks() {
        var large = new Member("render-worker-takes-16", List.of(1, 3, 5, 7));
        assertThat(Lanes.of(List.of(OF_ONE_THREAD, large), 8)).containsExactly(0, 1, 2, 3, 5, 7);
    }

    @Test
    void aWorkerThatDoesNotSayHowManyGetsWorkOnAllOfItsOwn() {
        var released = new Member("kafka-consumer-requests-in", List.of(1, 3, 5, 7));
        assertThat(Lanes.of(List.of(OF_ONE_THREAD, released), 8)).containsExactly(0, 1, 2, 3, 5, 7);
    }

    @Test
    void workWaitsOnEveryPartitionUntilAWorkerHasSome() {
        assertThat(Lanes.of(List.of(), 3)).containsExactly(0, 1, 2);
        assertThat(Lanes.of(List.of(new Member("render-worker-takes-2", List.of())), 3))
                .containsExactly(0, 1, 2);
    }
}

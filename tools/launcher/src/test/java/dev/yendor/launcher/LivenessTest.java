package dev.yendor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contracts.service.Service;
import java.time.Duration;
import java.time.Instant;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LivenessTest {
    private final Liveness liveness = new Liveness(Duration.ofSeconds(60), Instant.EPOCH);

    /** The first second, of those given, at which this answer gets the process restarted. */
    private OptionalInt restartedAt(Probe.Answer answer, int... seconds) {
        return IntStream.of(seconds)
                .filter(second ->
                        liveness.hear(answer, Instant.ofEpochSecond(second)).isPresent())
                .findFirst();
    }

    @Test
    void aProcessThatSaysItIsStuckIsRestartedAtTheThirdTime() {
        assertThat(restartedAt(Probe.Answer.DOWN, 2, 4, 6, 8)).hasValue(6);
    }

    @Test
    void silenceCountsFromTheLastAnswerAndAStartMayTakeLonger() {
        assertThat(restartedAt(Probe.Answer.NONE, 100, 200, 300)).isEmpty();
        assertThat(restartedAt(Probe.Answer.UP, 400)).isEmpty();
        assertThat(restartedAt(Probe.Answer.NONE, 420, 440, 460, 461)).hasValue(461);
    }

    @Test
    void oneSilenceAfterTheMachineHasSleptIsForgiven() {
        restartedAt(Probe.Answer.UP, 0);
        assertThat(restartedAt(Probe.Answer.NONE, 5000)).isEmpty();
    }

    @Test
    void workersTakeThePortsThatNoServiceHas() {
        assertThat(Program.workerPorts(8080, Program.MAX_WORKERS))
                .startsWith(8087)
                .doesNotHaveDuplicates()
                .doesNotContain(Stream.of(Service.values())
                        .mapToInt(service -> service.port(8080))
                        .toArray());
    }
}

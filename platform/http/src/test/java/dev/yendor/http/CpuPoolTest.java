package dev.yendor.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.contracts.input.BadInputException;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CpuPoolTest {
    private final MemoryBudget memory = new MemoryBudget(1L << 20);
    private final CpuPool pool = new CpuPool(Optional.of(1), 0, memory, new SimpleMeterRegistry());

    @Test
    void workBeyondTheQueueIsRefusedAndThePoolRecovers() {
        assertThatThrownBy(() -> pool.run(0, () -> false, () -> pool.run(0, () -> false, () -> 1)))
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        refusal -> assertThat(refusal.problem().status()).isEqualTo(503));
        assertThat(pool.run(1 << 20, () -> false, () -> 2)).isEqualTo(2);
        assertThat(pool.run(1 << 20, () -> false, () -> 3)).isEqualTo(3);
    }

    @Test
    void workThatCanNeverFitIsInvalid() {
        assertThatThrownBy(() -> pool.run(2 << 20, () -> false, () -> 1)).isInstanceOf(BadInputException.class);
    }

    @Test
    void workIsNotStartedForAClientThatLeft() {
        assertThatThrownBy(() -> pool.run(0, () -> true, () -> 1)).hasMessage("The client left.");
    }
}

package dev.yendor.intcode.vm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.intcode.program.Program;
import org.junit.jupiter.api.Test;

class LastOutputsTest {
    /** Puts out 1 to 200,000, in four steps each. */
    private final Machine counter = Machine.load(
            Program.parse("1001,20,1,20,4,20,1007,20,200000,21,1005,21,0,99"),
            Overflow.WRAP,
            new Host(new CodeCache(1 << 20), 1024, bytes -> {}, () -> false));

    @Test
    void theEndOfALongOutputIsKeptAndAllOfItIsCounted() {
        LastOutputs last = LastOutputs.of(counter, Long.MAX_VALUE, Stops.NONE, 3);

        assertThat(last.run().output()).containsExactly(199_998, 199_999, 200_000);
        assertThat(last.count()).isEqualTo(200_000);
        assertThat(last.run().steps()).isEqualTo(800_001);
        assertThat(last.run().status()).isEqualTo(Status.HALTED);
    }

    @Test
    void theStepsBoundAllOfItsParts() {
        LastOutputs last = LastOutputs.of(counter, 4 * 65_537, Stops.NONE, 2);

        assertThat(last.run().output()).containsExactly(65_536, 65_537);
        assertThat(last.run().status()).isEqualTo(Status.STEP_LIMIT);
    }
}

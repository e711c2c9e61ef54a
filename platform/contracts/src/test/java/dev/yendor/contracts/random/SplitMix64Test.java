package dev.yendor.contracts.random;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SplitMix64Test {
    @Test
    void theSequenceIsThePublishedAlgorithmsWhichTheJdkAlsoUses() {
        var ours = new SplitMix64(1234567);
        var jdks = new SplittableRandom(1234567);
        for (int i = 0; i < 100; i++) {
            assertThat(ours.nextLong()).isEqualTo(jdks.nextLong());
        }
    }

    @Test
    void aRangeIncludesBothEnds() {
        var random = new SplitMix64(1);
        assertThat(IntStream.range(0, 100).map(i -> random.between(3, 5)).distinct())
                .containsExactlyInAnyOrder(3, 4, 5);
    }
}

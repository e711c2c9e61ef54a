package dev.yendor.render.server.plan;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CostTest {
    @ParameterizedTest
    @CsvSource({"1000, 500, 100", "1000, 3200, 200", "1000, 1000000, 300", "5000000, 1000, 1", "1, 1000000, 4096"})
    void aChunkGrowsWithItsJobFromOneTenthOfASecondToThreeTenths(long microsAFrame, int frames, int inChunk) {
        assertThat(Cost.framesInChunk(microsAFrame * 1000, frames)).isEqualTo(inChunk);
    }
}

package dev.yendor.render.server.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.render.image.Format;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.server.schedule.JobSpec;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CostTest {
    private static final Output PNG = new Output(64, 64, Format.PNG, List.of(Layer.COLOR), null);

    private static long price(int side, Format format, boolean bonus, Layer... layers) {
        return Cost.ofFrame(new Output(side, side, format, List.of(layers), null), bonus);
    }

    @Test
    void aFrameCostsMoreWithEveryPixelAndLayerAndWithTexturedFloors() {
        long plain = price(1000, Format.PNG, false, Layer.COLOR);
        assertThat(price(2000, Format.PNG, false, Layer.COLOR)).isBetween(2 * plain, 4 * plain);
        assertThat(price(1000, Format.PNG, false, Layer.COLOR, Layer.DEPTH))
                .isEqualTo(plain + price(1000, Format.PNG, false, Layer.DEPTH));
        assertThat(price(1000, Format.PNG, true, Layer.COLOR)).isGreaterThan(2 * plain);
        assertThat(price(1000, Format.JPEG, true, Layer.DEPTH))
                .as("depth is always a PNG")
                .isEqualTo(price(1000, Format.PNG, false, Layer.DEPTH));
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "1, 1000000", "64, 1000000", "1080, 17", "8192, 1000000"})
    void aChunkHasAFrameFitsItsIndexAndIsShortUnlessOneFrameIsLong(int side, int frames) {
        long aFrame = price(side, Format.PNG, true, Layer.COLOR);
        int inChunk = Cost.framesInChunk(PNG, aFrame, frames);
        assertThat(inChunk).isBetween(1, JobSpec.MOST_CHUNK_FRAMES);
        assertThat(inChunk * aFrame).isLessThanOrEqualTo(Math.max(aFrame, 1_000_000_000));
    }

    @ParameterizedTest
    @CsvSource({"1000, 500, 100", "1000, 3200, 200", "1000, 1000000, 1000", "5000000, 1000, 1", "1, 1000000, 4096"})
    void aChunkGrowsWithItsJobFromOneTenthOfASecondToASecond(long microsAFrame, int frames, int inChunk) {
        assertThat(Cost.framesInChunk(PNG, microsAFrame * 1000, frames)).isEqualTo(inChunk);
    }

    @Test
    void aChunkOfBmpFitsAWorkersDisk() {
        var large = new Output(1024, 1024, Format.BMP, List.of(Layer.COLOR), null);
        assertThat(Cost.framesInChunk(large, Cost.ofFrame(large, false), 100_000))
                .isEqualTo(256 / 3);
    }
}

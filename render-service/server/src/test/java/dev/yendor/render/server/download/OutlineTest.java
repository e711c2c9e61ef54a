package dev.yendor.render.server.download;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.frame.Box;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OutlineTest {
    @Test
    void aPolygonEnclosesExactlyTheThingsPixelsWhateverItsHolesAndParts() {
        for (int seed = 0; seed < 300; seed++) {
            var random = new SplitMix64(seed);
            WritableRaster pixels = new BufferedImage(12, 9, BufferedImage.TYPE_USHORT_GRAY).getRaster();
            int density = random.between(1, 9);
            pixels.setSamples(
                    0,
                    0,
                    12,
                    9,
                    0,
                    IntStream.range(0, 108)
                            .map(i -> i == 50 || random.nextInt(10) < density ? 7 : random.nextInt(2))
                            .toArray());

            var polygon = new Path2D.Double(Path2D.WIND_EVEN_ODD);
            List<Outline.Corner> corners = Outline.of(pixels, new Box(7, 0, 0, 0, 12, 9, 0));
            polygon.moveTo(corners.get(0).x(), corners.get(0).y());
            corners.forEach(corner -> polygon.lineTo(corner.x(), corner.y()));

            // Off the centre, where no line between two corners passes.
            assertThat(IntStream.range(0, 108)
                            .filter(i -> polygon.contains(i % 12 + 0.5013, i / 12 + 0.4907)
                                    != (pixels.getSample(i % 12, i / 12, 0) == 7)))
                    .as("seed %d", seed)
                    .isEmpty();
        }
    }
}

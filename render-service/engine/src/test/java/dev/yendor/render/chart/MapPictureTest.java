package dev.yendor.render.chart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.render.Fixtures;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Level;
import dev.yendor.render.shot.Shot;
import dev.yendor.render.shot.Shots;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;

class MapPictureTest {
    @Test
    void wallsFloorAndARouteAreWhereTheyBelong() throws IOException {
        Level level = Fixtures.level("111111\n1N0001\n100001\n111111");
        Shot path = Shots.path(level, List.of(new Camera(1.5, 2.5, 90), new Camera(4.5, 2.5, 90)), 2);
        var file = new ByteArrayOutputStream();

        MapPicture.write(level, List.of(path), file);

        BufferedImage map = Fixtures.read(file.toByteArray());
        int cell = map.getWidth() / 6;
        IntBinaryOperator at = (x, y) -> map.getRGB(x * cell + cell / 2, y * cell + cell / 2);
        assertThat(map.getHeight()).isEqualTo(4 * cell);
        assertThat(List.of(at.applyAsInt(0, 0), at.applyAsInt(1, 1), at.applyAsInt(3, 1), at.applyAsInt(3, 2)))
                .as("wall, start, floor and route")
                .doesNotHaveDuplicates();
    }
}

package dev.yendor.render.shot;

import static dev.yendor.render.Fixtures.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.render.Fixtures;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Level;
import dev.yendor.render.cub.Tile;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShotsTest {
    private static final Level LEVEL = Fixtures.level("""
            1111111111111
            1E00001000001
            1002000001101
            1000001001001
            1101111111111
            1000000010001
            1111111111111
            """);

    private static List<Camera> all(Shot shot) {
        return IntStream.range(0, shot.frames()).mapToObj(shot::camera).toList();
    }

    @Test
    void badCamerasAreRefusedByField() {
        List<Camera> cameras = List.of(
                new Camera(1.5, 1.5, 0),
                new Camera(0.5, 0.5, 0),
                new Camera(1, 1, Double.NaN, 180),
                new Camera(-3, Double.NaN, 0));

        assertThat(refusal(() -> Shots.cameras(LEVEL, cameras)))
                .containsExactly(
                        "cameras[1] camera-outside",
                        "cameras[2].heading bad-camera",
                        "cameras[2].fov bad-camera",
                        "cameras[3] camera-outside");
        assertThat(refusal(() -> Shots.tour(LEVEL, 0))).containsExactly("tour.frames bad-shot");
    }

    @Test
    void aPathRunsEvenlyBetweenItsEndsByTheShorterTurn() {
        Shot path = Shots.path(LEVEL, List.of(new Camera(1.5, 1.5, 350, 60), new Camera(5.5, 1.5, 10, 80)), 3);

        assertThat(all(path))
                .containsExactly(
                        new Camera(1.5, 1.5, 350, 60), new Camera(3.5, 1.5, 0, 70), new Camera(5.5, 1.5, 10, 80));
    }

    @Test
    void aPathMayGrazeACornerButNotCrossAWall() {
        assertThat(all(Shots.path(LEVEL, List.of(new Camera(5.5, 3.5, 0), new Camera(6.5, 2.5, 0)), 3)))
                .allMatch(camera -> camera.faults(LEVEL.grid()).isEmpty());
        assertThat(refusal(() -> Shots.path(LEVEL, List.of(new Camera(5.5, 1.5, 0), new Camera(7.5, 1.5, 0)), 9)))
                .containsExactly("path.waypoints[1] path-blocked");
    }

    @Test
    void randomCamerasAreReachableAndClearOfWallsAndSprites() {
        List<Camera> cameras = all(Shots.random(LEVEL, 500, 7));

        assertThat(cameras)
                .doesNotHaveDuplicates()
                .noneMatch(camera -> camera.x() > 8 && camera.y() > 5)
                .allSatisfy(camera -> {
                    assertThat(LEVEL.grid().kindAt(camera.x() + 0.19, camera.y() - 0.19))
                            .isEqualTo(Tile.Kind.FLOOR);
                    assertThat(LEVEL.grid().kindAt(camera.x() - 0.19, camera.y() + 0.19))
                            .isEqualTo(Tile.Kind.FLOOR);
                });
        assertThat(Shots.random(LEVEL, 1_000_000, 7).camera(499)).isEqualTo(cameras.get(499));
    }

    @Test
    void aTourIsSmoothAndGetsEverywhere() {
        List<Camera> cameras = all(Shots.tour(LEVEL, 1200));

        assertThat(cameras.get(0)).isEqualTo(LEVEL.start());
        assertThat(cameras).anyMatch(camera -> camera.x() > 10).anyMatch(camera -> camera.y() > 5 && camera.x() > 4);
        for (int i = 1; i < cameras.size(); i++) {
            Camera from = cameras.get(i - 1);
            Camera to = cameras.get(i);
            assertThat(LEVEL.grid().kindAt(to.x(), to.y())).isEqualTo(Tile.Kind.FLOOR);
            assertThat(Math.hypot(to.x() - from.x(), to.y() - from.y())).isLessThan(0.15);
            assertThat(Math.abs(Camera.turn(from.heading(), to.heading()))).isLessThan(7);
        }
    }

    @Test
    void aTourOfOneCellLooksAround() {
        assertThat(all(Shots.tour(Fixtures.level("111\n1N1\n111"), 5)))
                .extracting(camera -> Math.round(camera.heading()))
                .containsExactly(0L, 90L, 180L, 270L, 0L);
    }
}

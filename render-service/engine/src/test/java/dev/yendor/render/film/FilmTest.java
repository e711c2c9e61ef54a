package dev.yendor.render.film;

import static dev.yendor.render.Fixtures.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contracts.stage.Stage;
import dev.yendor.render.Fixtures;
import dev.yendor.render.art.Props;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.raycast.Label;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.scene.Scene;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FilmTest {
    private static final List<String> GRID = List.of("########", "#......#", "#.####.#", "#.#..#.#", "########");

    private static Stage.Step step(double x, double y) {
        return new Stage.Step(x, y, null, false);
    }

    private static Film film(List<Stage.Prop> props, Stage.Step... path) {
        return Film.of(new Stage("manor", GRID, props, List.of(path)), Limits.DEFAULT);
    }

    @Test
    void theCameraWalksAndTurnsWithoutAJolt() {
        Film film =
                film(List.of(), step(1.5, 3.5), step(1.5, 1.5), step(6.5, 1.5), new Stage.Step(6.5, 3.5, 0.0, false));

        assertThat(film.camera(0)).isEqualTo(new Camera(1.5, 3.5, 0, 80));
        assertThat(film.camera(film.frames() - 1)).isEqualTo(new Camera(6.5, 3.5, 0, 80));
        for (int frame = 1; frame < film.frames(); frame++) {
            Camera from = film.camera(frame - 1);
            Camera to = film.camera(frame);
            assertThat(to.faults(film.level().grid())).isEmpty();
            assertThat(Math.hypot(to.x() - from.x(), to.y() - from.y())).isLessThan(0.12);
            assertThat(Math.abs(Camera.turn(from.heading(), to.heading()))).isLessThan(6.1);
        }
    }

    @Test
    void aCutHasNoFrameInBetween() {
        Film film = film(List.of(), step(1.5, 3.5), new Stage.Step(3.5, 3.5, 90.0, true));

        assertThat(IntStream.range(0, film.frames())
                        .mapToLong(frame -> Math.round(10 * film.camera(frame).x())))
                .containsOnly(15L, 35L);
    }

    @Test
    void aPropIsSeenFromOneStepUntilAnother() {
        var wait = new Stage.Step(1.5, 1.5, 90.0, false);
        Film film = film(List.of(new Stage.Prop(3.5, 1.5, "key", "B", 1, 2)), wait, wait, wait, wait);
        Scene scene = Fixtures.source(film.cub()).decode();

        String seen = IntStream.range(0, film.frames())
                .mapToObj(frame -> Fixtures.draw(
                        Instructions.SCALAR, scene, film.camera(frame), film.action(frame), 64, 48, Layer.LABELS))
                .map(labels ->
                        Arrays.stream(labels.pixels()).anyMatch(label -> label == Label.PROP.ordinal()) ? "k" : ".")
                .collect(Collectors.joining());

        assertThat(seen).matches("\\.{10,}k{10,}\\.{10,}");
    }

    @Test
    void aLongWalkIsSpedUp() {
        Stage.Step[] path = IntStream.range(0, 20_000)
                .mapToObj(i -> step(i % 2 == 0 ? 1.5 : 6.5, 1.5))
                .toArray(Stage.Step[]::new);

        assertThat(film(List.of(), path).frames()).isEqualTo(3000);
    }

    @Test
    void everyLookAndShapeHasItsArt() {
        for (String look : List.of("dungeon", "manor", "station")) {
            Film film = Film.of(new Stage(look, GRID, List.of(), List.of(step(1.5, 1.5))), Limits.DEFAULT);
            assertThat(Fixtures.source(film.cub()).warnings()).isEmpty();
        }
        assertThat(Stream.of("key", "gem", "amulet", "sign", "stairs-up", "stairs-down", "beacon", "dust")
                        .flatMap(shape -> Stream.of("", "A", "0", "Z9")
                                .map(text ->
                                        Arrays.hashCode(Props.paint(shape, text).pixels()))))
                .doesNotHaveDuplicates();
    }

    @Test
    void faultsNameTheirFields() {
        assertThat(refusal(() -> film(List.of(new Stage.Prop(1.5, 1.5, "cake", "ABC", 1, -1)), step(0.5, Double.NaN))))
                .containsExactly(
                        "path[0] bad-stage",
                        "props[0].shape bad-stage",
                        "props[0].text bad-stage",
                        "props[0].from bad-stage",
                        "props[0].until bad-stage");
        assertThat(refusal(() -> film(List.of(), step(1.5, 3.5), step(3.5, 3.5))))
                .containsExactly("path[1] bad-stage");
        assertThat(refusal(() -> Film.of(
                        new Stage("manor", List.of("###", "#..", "####"), List.of(), List.of(step(1, 1))),
                        Limits.DEFAULT)))
                .containsExactly("grid[1] bad-stage", "grid[2] bad-stage");
        assertThat(refusal(() -> Film.of(new Stage("beach", GRID, List.of(), List.of()), Limits.DEFAULT)))
                .containsExactly("look bad-stage", "path bad-stage");
    }
}

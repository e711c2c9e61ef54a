package dev.yendor.grader.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.grader.check.Check;
import dev.yendor.grader.check.Evidence;
import dev.yendor.grader.scene.SceneWriter;
import dev.yendor.grader.scene.TestScene;
import dev.yendor.grader.scene.TextureFormat;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Dialect;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.frame.Renderer;
import dev.yendor.render.image.Format;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.scene.SceneOptions;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.scene.Upload;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Grades Yendor's own renderer, with a fault planted in the scene that it is given. */
class PictureChecksTest {
    private static List<Check> grade(double fov, UnaryOperator<String> fault) throws IOException, InterruptedException {
        List<Check> checks = new ArrayList<>();
        FrameSource yendor = test -> {
            var files = new Upload(
                    test.withFile(TestScene.NAME, fault.apply(test.text()).getBytes(UTF_8))
                            .files());
            Scene scene = SceneSource.open(files, TestScene.NAME, SceneOptions.DEFAULT, Limits.DEFAULT)
                    .decode();
            Camera start = scene.level().start();
            var frame = new FrameSpec(
                    scene.level().header().width(), scene.level().header().height(), Layer.COLOR, Format.BMP);
            var bytes = new ByteArrayOutputStream();
            new Renderer().render(scene, new Camera(start.x(), start.y(), start.heading(), fov), frame, bytes);
            List<String> flaws = new ArrayList<>();
            return new FrameSource.Photo(Bmp.read(bytes.toByteArray(), flaws::add), flaws, List.of(), "");
        };
        PictureChecks.run(new SceneWriter(Dialect.CLASSIC, TextureFormat.XPM), yendor, checks::add);
        return checks;
    }

    @ParameterizedTest
    @ValueSource(doubles = {45, 66, 110})
    void aRightPicturePassesAtAnyFieldOfView(double fov) throws IOException, InterruptedException {
        assertThat(grade(fov, text -> text))
                .hasSize(16)
                .allMatch(check ->
                        check.verdict() == Check.Verdict.PASS || check.name().equals("sprite-transparency"));
    }

    @Test
    void aFloorOfTheWrongColourDoesNotSpoilTheOtherChecks() throws IOException, InterruptedException {
        assertThat(grade(66, text -> text.replaceFirst("F [0-9,]+", "F 14,222,34")))
                .hasSize(16)
                .filteredOn(Check::failed)
                .extracting(Check::name)
                .containsExactly("floor-and-ceiling");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            'WE ' | 'EA ' | wall-sides
            'NO ' | 'WE ' | wall-sides
            'F '  | 'C '  | floor-and-ceiling
            0N0   | 0S0   | start-direction
            """)
    void aSwapFailsItsOwnCheckAndShowsADifference(String one, String other, String name)
            throws IOException, InterruptedException {
        List<Check> failed = grade(
                        80, text -> text.replace(one, "~").replace(other, one).replace("~", other))
                .stream()
                .filter(Check::failed)
                .toList();

        assertThat(failed).extracting(Check::name).containsExactly(name);
        assertThat(failed.get(0).evidence().figures().get())
                .extracting(Evidence.Figure::caption)
                .containsExactly("Expected", "Got", "Difference");
    }
}

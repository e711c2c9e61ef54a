package dev.yendor.grader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.grader.report.JsonReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Grades {@code src/test/c/cub3d.c}, right, with each habit, and with each fault. Needs gcc, Xlib, Xvfb and Valgrind. */
@Tag("external")
class PlantedFaultsTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void compile() throws IOException, InterruptedException {
        Process gcc = new ProcessBuilder(
                        "gcc",
                        "-O1",
                        "-Wall",
                        "-Wextra",
                        "-Wconversion",
                        "-Werror",
                        "-o",
                        folder.resolve("built").toString(),
                        "src/test/c/cub3d.c",
                        "-lX11",
                        "-lm")
                .redirectErrorStream(true)
                .start();
        assertThat(new String(gcc.getInputStream().readAllBytes(), UTF_8)).isEmpty();
        assertThat(gcc.waitFor()).isZero();
    }

    private static Graded grade(String words, String... options) throws IOException {
        return Graded.run(Files.createSymbolicLink(folder.resolve(words), folder.resolve("built")), options);
    }

    @Test
    void aRightProgramPassesInItsWindowWhateverItsLooks() throws IOException {
        Graded graded = grade("fancy");

        assertThat(graded.failures()).isEmpty();
        assertThat(graded.report().dialect()).isEqualTo("modern");
        assertThat(graded.detail("wall-sides")).contains("seen when looking north");
        assertThat(graded.detail("close-button")).contains("status 0");
    }

    @Test
    void theOtherConventionForWallsPassesAndIsNamed() throws IOException {
        Graded graded = grade("classic-faces", "--only", "picture");

        assertThat(graded.failures()).isEmpty();
        assertThat(graded.detail("wall-sides")).contains("the face that points north");
        assertThat(graded.detail("sprite-transparency")).contains("show what is behind");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fisheye            | fisheye            | fisheye: a flat wall
            classic-swapped    | wall-sides         | swapped walls: looking east shows WE
            classic-reflected  | left-and-right     | the view is mirrored
            classic-turned     | start-direction    | N looks east
            classic-inverted   | floor-and-ceiling  | the floor and the ceiling are swapped
            classic-fancy-bgr  | colour-channels    | RGB is shown as BGR
            classic-flipped    | upright            | the picture is upside down
            classic-unpadded   | bmp-padding        | not padded
            classic-unsigned   | save               | malformed BMP: it does not start with BM
            classic-unsaving   | save               | the picture cannot be written
            classic-spriteless | sprites            | missing sprite
            classic-unsorted   | sprite-order       | wrongly ordered sprites
            classic-xray       | sprite-behind-wall | through a wall
            """)
    void aFaultOfThePictureFailsOnlyItsOwnCheck(String words, String check, String detail) throws IOException {
        Map<String, String> failures = grade(words, "--only", "picture").failures();

        assertThat(failures).containsOnlyKeys(check);
        assertThat(failures.get(check)).contains(detail);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wide", "faces-corner-focused", "polling"})
    void theWindowPassesAtAnyFieldOfViewFromAnyStartAndWhicheverEventsItHeeds(String words) throws IOException {
        Graded graded = grade(words, "--dialect", "modern", "--only", "window");

        assertThat(graded.failures()).isEmpty();
        assertThat(graded.report().checks()).hasSize(10);
    }

    @Test
    void theKeysOfAFrenchKeyboardAreNoted() throws IOException {
        Graded graded = grade("french", "--dialect", "modern", "--only", "window", "--timeout", "3");

        assertThat(graded.failures()).isEmpty();
        assertThat(graded.verdict("key-a")).isEqualTo("note");
        assertThat(graded.detail("key-w")).startsWith("it moves forward; its key is Z");
    }

    @Test
    void aStartAtTheCellsCornerAndMirroredTexturesOfOneSizeFailNothing() throws IOException {
        Graded graded = grade("classic-corner-small-mirrored", "--only", "picture");

        assertThat(graded.failures()).isEmpty();
        assertThat(graded.detail("wall-texture")).contains("whose side is 32, but not of one whose side is 64");
        assertThat(graded.verdict("wall-mirroring")).isEqualTo("note");
        assertThat(graded.detail("wall-mirroring")).contains("looking south or west reads from right to left");
        assertThat(graded.verdict("sprite-behind-wall")).isEqualTo("pass");
    }

    @Test
    void eachHabitOfParsingFailsAtMostItsOwnCheckAndHidesNoFault() throws IOException {
        Graded graded = grade("classic-unsaving-descriptor-dotless-xpm42-usage-splitting-slash", "--only", "parsing");

        assertThat(graded.failures())
                .containsOnlyKeys(
                        "valid/dot-slash-path",
                        "invalid/colour-doubled-comma",
                        "invalid/texture-missing-no-slash",
                        "unclear/path-without-slash");
        assertThat(graded.report().textures()).isEqualTo("xpm42");
        assertThat(graded.detail("valid/plain")).isEqualTo("accepted: it opens its window");
        assertThat(graded.verdict("invalid/no-argument")).isEqualTo("note");
        assertThat(graded.report().causes())
                .contains(new JsonReport.Cause(
                        "it crashes on a texture that cannot be loaded", List.of("invalid/texture-missing-no-slash")));
    }

    @Test
    void aProgramThatNeverSaysErrorFailsOnce() throws IOException {
        assertThat(grade("classic-curt", "--only", "parsing").failures()).containsOnlyKeys("invalid/empty-file");
    }

    @Test
    void itsOwnFilesAreFoundAndItsPictureIsFoundAmongThemAndChangesNone() throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("weapons")).resolve("gun.xpm"), "gun");
        Path old = Files.writeString(
                Files.createDirectories(folder.resolve("album/shots")).resolve("shot.bmp"), "old");

        assertThat(grade("classic-armed-album", "--only", "picture").failures()).isEmpty();
        assertThat(old).hasContent("old");
    }

    @Test
    void aProgramThatHangsInHalfItsRunsHasOneFault() throws IOException {
        Graded graded = grade("classic-flaky", "--dialect", "classic", "--only", "picture", "--timeout", "3");

        assertThat(graded.failures()).containsOnlyKeys("flaky-start");
        assertThat(graded.verdict("sprite-order")).isEqualTo("pass");
    }

    @Test
    void itsOwnLeakIsFoundAndXlibsAreNot() throws IOException {
        Graded graded = grade("leaky", "--only", "leaks");

        assertThat(graded.failures()).containsOnlyKeys("quitting");
        assertThat(graded.detail("quitting")).contains("bytes are lost, most from", "main");
    }

    @Test
    void aCrashAHangAndAWrongAcceptanceAreToldApart() throws IOException {
        Graded graded = grade("classic-lax", "--only", "parsing", "--timeout", "3");

        assertThat(graded.failures())
                .containsOnlyKeys(
                        "valid/final-newline",
                        "invalid/no-start",
                        "invalid/no-argument",
                        "invalid/two-starts",
                        "invalid/colour-256",
                        "invalid/colour-negative",
                        "invalid/ceiling-256");
        assertThat(graded.detail("invalid/no-start")).isEqualTo("crash: signal 11 (segmentation fault)");
        assertThat(graded.detail("invalid/no-argument")).startsWith("hang");
        assertThat(graded.detail("invalid/two-starts")).contains("status 3, but prints no Error");
        assertThat(graded.detail("invalid/colour-256")).startsWith("wrongly accepted");
    }

    @Test
    void eachFaultOfTheWindowIsNamed() throws IOException {
        Graded graded = grade("clumsy-stubborn", "--dialect", "modern", "--only", "window", "--timeout", "3");

        assertThat(graded.failures())
                .containsOnlyKeys(
                        "key-s", "key-a", "key-d", "key-left", "key-right", "redraw", "escape", "close-button");
        assertThat(graded.detail("key-s")).startsWith("it changes nothing");
        assertThat(graded.detail("key-a")).isEqualTo("it turns left; a right one steps left");
        assertThat(graded.detail("key-left")).startsWith("it turns right");
        assertThat(graded.detail("escape")).startsWith("crash: signal 6");
        assertThat(graded.detail("close-button")).startsWith("hang");
    }

    @Test
    void wallsThatAreNotPaintedOverAreNamed() throws IOException {
        assertThat(grade("smear", "--dialect", "modern", "--only", "window", "--timeout", "2")
                        .detail("key-left"))
                .contains("old walls");
    }
}

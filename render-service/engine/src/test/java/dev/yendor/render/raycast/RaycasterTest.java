package dev.yendor.render.raycast;

import static dev.yendor.render.Fixtures.WALLS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.Fixtures;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.scene.SceneOptions;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.scene.Upload;
import dev.yendor.render.shot.Shots;
import dev.yendor.render.texture.Picture;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RaycasterTest {
    private static final List<String> MAP = List.of(
            "111111111", "100202001", "101000101", "120000021", "1000N2001", "101020011", "100000001", "111111111");
    private static final List<Picture> TEXTURES = textures();
    private static final Scene SCENE = scene(SceneOptions.DEFAULT);
    private static final Scene BONUS = Fixtures.source(
                    "BONUS\nFOG 7 9,30,60\nFT builtin:tile\nSKY builtin:banner\nDECOR t builtin:torch\n" + WALLS
                            + "11111111\n10t0D021\n10N01001\n1?101L11\n10000001\n11111111\n")
            .decode();

    private static List<Picture> textures() {
        var random = new SplitMix64(3);
        List<Picture> textures = Stream.of(16 << 16 | 16, 13 << 16 | 7, 5 << 16 | 128, 1 << 16 | 1, 14 << 16 | 7)
                .map(size -> Fixtures.noise(size >> 16, size & 0xffff, random))
                .toList();
        int[] sprite = textures.get(4).pixels();
        Arrays.setAll(sprite, i -> random.nextInt(3) == 0 ? 0 : sprite[i]);
        return textures;
    }

    private static Scene scene(SceneOptions options) {
        Map<String, byte[]> files = new HashMap<>();
        IntStream.range(0, 5).forEach(i -> files.put("t" + i, Fixtures.file(TEXTURES.get(i), "png")));
        String header = "R 9 9\nNO t0\nSO t1\nWE t2\nEA t3\nS t4\nF 10,20,30\nC 40,50,60\n";
        files.put("a.cub", (header + String.join("\n", MAP)).getBytes(UTF_8));
        return SceneSource.open(new Upload(files), "a.cub", options, Limits.DEFAULT)
                .decode();
    }

    private static Picture draw(Scene scene, Camera camera, int width, int height, Layer layer) {
        return Fixtures.draw(Instructions.best(), scene, camera, Action.STILL, width, height, layer);
    }

    @Property(tries = 40, seed = "3")
    void everyLayerIsTheDefinedPicture(@ForAll long seed) {
        var random = new SplitMix64(seed);
        Camera spot = Shots.random(SCENE.level(), 1, seed).camera(0);
        var camera = new Camera(
                spot.x(), spot.y(), seed % 3 == 0 ? 90 * random.nextInt(4) : spot.heading(), random.between(30, 120));
        var defined = new DefinedPicture(MAP, TEXTURES, camera, random.between(33, 60), 2 * random.between(10, 20));
        List<Picture> layers = Stream.of(Layer.COLOR, Layer.DEPTH, Layer.LABELS, Layer.INSTANCES)
                .map(layer -> draw(SCENE, camera, defined.width(), defined.height(), layer))
                .toList();

        long wrong = IntStream.range(0, defined.width() * defined.height())
                .filter(i -> !Arrays.equals(
                        defined.at(i % defined.width(), i / defined.width()),
                        layers.stream().mapToInt(layer -> layer.pixels()[i]).toArray()))
                .count();

        assertThat(wrong).as("pixels rounded to another texel").isLessThan(2);
    }

    @Property(tries = 150, seed = "4")
    void vectorAndScalarPixelsAreEqual(@ForAll long seed, @ForAll Layer layer, @ForAll boolean bonus) {
        var random = new SplitMix64(seed);
        Scene scene = bonus ? BONUS : SCENE;
        Camera spot = Shots.random(scene.level(), 1, seed).camera(0);
        var camera = new Camera(
                spot.x(),
                spot.y(),
                spot.heading(),
                random.between(1, 179),
                random.between(-45, 45),
                random.between(5, 95) / 100.0);
        int width = random.between(1, 130);
        int height = random.between(1, 70);

        assertThat(Fixtures.draw(Instructions.VECTOR, scene, camera, Action.STILL, width, height, layer)
                        .pixels())
                .isEqualTo(Fixtures.draw(Instructions.SCALAR, scene, camera, Action.STILL, width, height, layer)
                        .pixels());
    }

    @Test
    void aCameraThatTouchesAWallSeesNothingElse() {
        assertThat(draw(SCENE, new Camera(1.5, 1, 0), 41, 31, Layer.LABELS).pixels())
                .containsOnly(Label.WALL_NO.ordinal());
        assertThat(draw(SCENE, new Camera(1.53, 1, 0), 40, 30, Layer.COLOR).pixels())
                .containsOnly(
                        TEXTURES.get(0).at(8, 7) & 0xffffff, TEXTURES.get(0).at(8, 8) & 0xffffff);
    }

    @Test
    void noRaySlipsBetweenWallsThatMeetAtACorner() {
        Scene scene = Fixtures.source(WALLS + " 1 \n1N1\n 1 \n").decode();

        for (int heading = 45; heading < 360; heading += 90) {
            assertThat(draw(scene, new Camera(1.5, 1.5, heading), 1, 1, Layer.DEPTH)
                            .pixels())
                    .containsExactly(181);
        }
    }

    @Test
    void wallFacesSwapsOppositeTextures() {
        Scene swapped = scene(SceneOptions.of(false, true, false));

        assertThat(draw(swapped, new Camera(1.5, 1.1, 0), 4, 4, Layer.LABELS).pixels())
                .containsOnly(Label.WALL_SO.ordinal());
        assertThat(draw(swapped, new Camera(1.1, 1.5, 270), 4, 4, Layer.COLOR).pixels())
                .containsOnly(TEXTURES.get(3).at(0, 0) & 0xffffff);
    }

    @Test
    void blackIsTransparentOnlyInASpriteWithNothingElseThatIs() {
        for (String other : List.of("red", "None")) {
            Upload files = Fixtures.upload(
                    "a.cub", "R 9 9\nS s\n" + WALLS + "111\n121\n1N1\n111",
                    "s", "\"3 1 2 1\" \"a c black\" \"b c " + other + "\" \"bab\"");
            Scene scene = SceneSource.open(files, "a.cub", SceneOptions.DEFAULT, Limits.DEFAULT)
                    .decode();

            assertThat(draw(scene, scene.level().start(), 1, 1, Layer.LABELS).at(0, 0))
                    .isEqualTo((other.equals("red") ? Label.WALL_NO : Label.SPRITE).ordinal());
        }
    }
}

package dev.yendor.render.play;

import static dev.yendor.render.Fixtures.WALLS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.render.Fixtures;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Level;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.frame.Renderer;
import dev.yendor.render.game.Button;
import dev.yendor.render.game.Playing;
import dev.yendor.render.image.Format;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.raycast.Action;
import dev.yendor.render.raycast.Label;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.scene.SceneOptions;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.scene.Upload;
import dev.yendor.render.shot.Shot;
import dev.yendor.render.shot.Shots;
import dev.yendor.render.texture.Picture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AppearanceTest {
    private static final String ROOM = "11111\n10001\n10001\n10001\n10001\n10N01\n11111\n";

    /** Red in its north-west quarter, then green, blue and white. */
    private static final byte[] QUARTERS =
            Fixtures.file(new Picture(2, 2, new int[] {0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff}), "png");

    private static Picture still(String elements, Camera camera, Layer layer) {
        Upload files = Fixtures.upload("a.cub", "BONUS\n" + elements + "\n" + WALLS + ROOM, "q.png", QUARTERS);
        Scene scene = SceneSource.open(files, "a.cub", SceneOptions.DEFAULT, Limits.DEFAULT)
                .decode();
        return Fixtures.draw(Instructions.best(), scene, camera, Action.STILL, 100, 100, layer);
    }

    /** With a focal length of 50, row 70 shows the floor 1.22 cells ahead, and row 29 the ceiling there. */
    @Test
    void floorAndCeilingTexturesLieOncePerCell() {
        Picture picture = still("FT q.png\nCT q.png", new Camera(2.5, 5.5, 0, 90), Layer.COLOR);

        assertThat(List.of(picture.at(40, 70), picture.at(60, 70), picture.at(40, 80), picture.at(60, 80)))
                .containsExactly(0xff0000, 0x00ff00, 0x0000ff, 0xffffff);
        assertThat(picture.at(40, 29)).isEqualTo(0xff0000);
    }

    @Test
    void theSkyTurnsWithTheCameraButDoesNotMoveWithIt() {
        assertThat(still("SKY q.png", new Camera(1.5, 3.5, 90, 90), Layer.COLOR).at(50, 5))
                .isEqualTo(0xff0000);
        assertThat(still("SKY q.png", new Camera(2.6, 1.5, 90, 90), Layer.COLOR).at(50, 5))
                .isEqualTo(0xff0000);
        assertThat(still("SKY q.png", new Camera(3.5, 3.5, 270, 90), Layer.COLOR)
                        .at(50, 5))
                .isEqualTo(0x00ff00);
        assertThat(still("SKY q.png", new Camera(3.5, 3.5, 270, 90), Layer.DEPTH)
                        .at(50, 5))
                .isEqualTo(65_535);
    }

    @Test
    void fogFadesWithDistanceAndHidesAllBeyondItsOwn() {
        Picture picture = still("FOG 4 200,0,0", new Camera(2.5, 5.5, 0, 90), Layer.COLOR);

        assertThat(picture.at(50, 50)).isEqualTo(0xc80000);
        assertThat(Stream.of(99, 75, 60, 57).map(y -> picture.at(50, y) >> 16).toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void theLifeBarIsAsLongAsThePlayersHealth() {
        Playing playing = Playing.corridor("E^0");
        LongSupplier green = () -> Arrays.stream(playing.see(Layer.COLOR).pixels())
                .filter(pixel -> pixel == 0x48c858)
                .count();
        long full = green.getAsLong();

        playing.hold(1, Button.FORWARD);

        assertThat(full).isPositive();
        assertThat(green.getAsLong()).isEqualTo(full * 70 / 100);
    }

    @Test
    void theMinimapShowsWhatIsNearButNotASecretRoom() {
        Function<String, Long> floorShown =
                cells -> Arrays.stream(Playing.corridor(cells).see(Layer.COLOR).pixels())
                        .filter(pixel -> pixel == 0x262c3a)
                        .count();

        assertThat(floorShown.apply("E0?000"))
                .isPositive()
                .isEqualTo(floorShown.apply("E0"))
                .isLessThan(floorShown.apply("E00000"));
    }

    @Test
    void theGunAndItemsAreAnimated() {
        Playing playing = Playing.corridor("E00$");
        Set<Long> coinSizes = new HashSet<>();
        for (int i = 0; i < 4; i++) {
            playing.hold(0.15, Button.KNIFE);
            coinSizes.add(playing.seen(Label.ITEM));
        }
        playing.tap(Button.PISTOL);
        long atRest = playing.seen(Label.HUD);

        playing.hold(0.02, Button.FIRE);
        assertThat(playing.seen(Label.HUD)).as("with the muzzle's flash").isGreaterThan(atRest);
        playing.hold(1);
        assertThat(playing.seen(Label.HUD)).isEqualTo(atRest);
        assertThat(coinSizes).hasSizeGreaterThan(2);
    }

    @Test
    void everythingVisibleIsAlsoInAPlainFrameWithItsLabel() throws IOException {
        Scene scene = Fixtures.source(Playing.text(
                        "HUD\n111111111\n100000001\n11#D1?111\n10o$^>g01\n100000001\n100000001\n1000N0001\n111111111"))
                .decode();
        var file = new ByteArrayOutputStream();

        new Renderer()
                .render(scene, new Camera(4.5, 6.5, 0, 100), new FrameSpec(400, 270, Layer.LABELS, Format.PNG), file);

        int[] labels = Fixtures.read(file.toByteArray()).getRaster().getSamples(0, 0, 400, 270, 0, (int[]) null);
        assertThat(Arrays.stream(labels).distinct().mapToObj(Label.names()::get))
                .contains("wall-other", "door", "secret-door", "scenery", "item", "trap", "exit", "enemy", "hud");
    }

    @Test
    void doorsOpenForATourAndStayShutInAStill() {
        Level level = Fixtures.level("111111\n1E0D01\n111111");
        Shot path = Shots.path(level, List.of(level.start(), new Camera(4.5, 1.5, 90)), 4);
        int door = level.grid().cell(3, 1);

        assertThat(IntStream.range(0, 3).mapToObj(frame -> path.action(frame).opening(door)))
                .containsExactly(0.0, 1.0, 1.0);
        assertThat(Shots.cameras(level, List.of(new Camera(2.9, 1.5, 90)))
                        .action(0)
                        .opening(door))
                .isZero();
    }

    @Test
    void theClockGivesSixtyTicksASecondAndALongGapIsAPause() {
        Playthrough playthrough = Playing.corridor("E").playthrough;

        assertThat(IntStream.range(0, 1000)
                        .map(milli -> playthrough.ticksAfter(1_000_000))
                        .sum())
                .isEqualTo(60);
        assertThat(playthrough.ticksAfter(3_600_000_000_000L)).isEqualTo(15);
    }
}

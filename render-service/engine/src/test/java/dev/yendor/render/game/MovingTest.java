package dev.yendor.render.game;

import static dev.yendor.render.game.Button.CROUCH;
import static dev.yendor.render.game.Button.FORWARD;
import static dev.yendor.render.game.Button.JUMP;
import static dev.yendor.render.game.Button.RIGHT;
import static dev.yendor.render.game.Button.USE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.Fixtures;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Cue;
import dev.yendor.render.raycast.Label;
import dev.yendor.render.raycast.Layer;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MovingTest {
    private static final String HALL = "111111\n1E0001\n100001\n100001\n100001\n111111\n";

    @Test
    void aWallStopsThePlayerWhoSlidesAlongIt() {
        var playing = new Playing(HALL);

        playing.hold(0.7, FORWARD, Button.LEFT);

        assertThat(playing.camera().y()).isBetween(1.25, 1.3);
        assertThat(playing.camera().x()).isCloseTo(1.5 + 0.7 * 3 / Math.sqrt(2), within(1e-6));
    }

    @Test
    void aSolidThingBlocksACorridorAndDecorDoesNot() {
        Playing blocked = Playing.corridor("Eo00");
        Playing free = Playing.corridor("El00");

        blocked.hold(2, FORWARD, RIGHT, Button.RUN);
        free.hold(2, FORWARD);

        assertThat(blocked.camera().x()).isLessThan(2.1);
        assertThat(free.camera().x()).isGreaterThan(4.5);
    }

    @Test
    void inTheOpenThePlayerSlipsRoundASolidThing() {
        var playing = new Playing("1111111\n1000001\n1E0o001\n1000001\n1111111");

        playing.hold(0.05, RIGHT);
        playing.hold(2, FORWARD);

        assertThat(playing.camera().x()).isGreaterThan(5.5);
    }

    @Test
    void theMouseTurnsAndTiltsTheViewWithinLimits() {
        var playing = new Playing(HALL);

        playing.game.step(new Input(Set.of(), -100, 12));
        assertThat(playing.camera()).isEqualTo(new Camera(1.5, 1.5, 350, 66, 12, 0.5));
        playing.game.step(new Input(Set.of(), 0, -500));
        assertThat(playing.camera().pitch()).isEqualTo(-30);
    }

    @Test
    void lookingUpShowsMoreCeilingAndLookingDownMoreFloor() {
        var playing = new Playing(HALL);

        playing.hold(1, Button.LOOK_UP);
        assertThat(playing.seen(Label.FLOOR)).isZero();
        playing.hold(2, Button.LOOK_DOWN);
        assertThat(playing.seen(Label.CEILING)).isZero();
    }

    @Test
    void aJumpRisesAndLandsAndACrouchLastsWhileHeld() {
        var playing = new Playing(HALL);

        assertThat(playing.hold(0.35, JUMP)).containsExactly(Cue.JUMP);
        assertThat(playing.camera().elevation()).isBetween(0.75, 0.85);
        playing.hold(1, CROUCH);
        assertThat(playing.camera().elevation()).isEqualTo(0.26);
        playing.hold(1);
        assertThat(playing.camera().elevation()).isEqualTo(0.5);
    }

    @Test
    void outsideTheBonusDialectThereIsOnlyMovingAndTurning() {
        var playing = new Playing(Fixtures.source(Fixtures.WALLS + HALL));

        assertThat(playing.hold(0.5, FORWARD, JUMP, Button.RUN, Button.FIRE, Button.LOOK_UP))
                .isEmpty();

        assertThat(playing.camera().x()).isCloseTo(3, within(1e-9));
        assertThat(playing.camera().at(1.5, 1.5)).isEqualTo(new Camera(1.5, 1.5, 90));
        assertThat(playing.seen(Label.HUD)).isZero();
    }

    @Test
    void aDoorSlidesOpenAndShutsBehindThePlayer() {
        Playing playing = Playing.corridor("ED00");
        playing.hold(1, FORWARD);
        long shut = playing.seen(Label.DOOR);
        assertThat(playing.camera().x()).isLessThan(1.75);

        assertThat(playing.hold(0.3, USE)).containsExactly(Cue.DOOR);
        assertThat(playing.seen(Label.DOOR)).isBetween(shut * 4 / 10, shut * 6 / 10);
        playing.hold(2, FORWARD);
        assertThat(playing.camera().x()).isGreaterThan(4);
        playing.hold(5);
        playing.hold(2, Button.BACK);
        assertThat(playing.camera().x()).isGreaterThan(3.25);
    }

    @Test
    void aDoorShutsWhenUsedAgainButNeverOnThePlayer() {
        Playing playing = Playing.corridor("ED00");
        int door = playing.game.world().grid().cell(2, 1);

        playing.tap(USE);
        playing.tap(USE);
        assertThat(playing.game.world().opening(door)).isZero();
        playing.tap(USE);
        playing.hold(0.3, FORWARD);
        playing.hold(20);
        assertThat(playing.game.world().opening(door)).isEqualTo(1);
    }

    @Test
    void aLockedDoorTakesAKey() {
        Playing playing = Playing.corridor("kEL0");

        assertThat(playing.tap(USE)).containsExactly(Cue.LOCKED);
        playing.hold(1, Button.BACK);
        playing.hold(1, FORWARD);
        assertThat(playing.tap(USE)).containsExactly(Cue.DOOR);
        playing.hold(1, FORWARD);

        assertThat(playing.inventory().keys()).isZero();
        assertThat(playing.camera().x()).isGreaterThan(4);
    }

    @Test
    void aSecretDoorLooksLikeTheWallUntilFoundAndThenStaysOpen() {
        Playing playing = Playing.corridor("E?0");
        assertThat(playing.see(Layer.COLOR).pixels())
                .isEqualTo(Playing.corridor("E10").see(Layer.COLOR).pixels());

        assertThat(playing.tap(USE)).containsExactly(Cue.SECRET);
        playing.hold(30);
        playing.hold(1, FORWARD);

        assertThat(playing.camera().x()).isGreaterThan(3.5);
        assertThat(playing.inventory().score()).isEqualTo(500);
    }

    /** The floor outside the left room is reached only between touching corners, or by a door with no key. */
    @Property(tries = 60, seed = "8")
    void noInputTakesThePlayerThroughAWallACornerOrAShutDoor(@ForAll long seed) {
        Game game = new Playing("""
                1111111111
                100o010001
                10N0g1L111
                100D000001
                1g01001111
                1000o10001
                1100101001
                1111111111
                """).game;
        var random = new SplitMix64(seed);
        for (int spell = 0; spell < 150; spell++) {
            Set<Button> held = Stream.of(Button.values())
                    .filter(button -> random.nextInt(button == FORWARD ? 4 : 12) < 3)
                    .collect(Collectors.toSet());
            double turn = random.pick(List.of(0.0, 45.0, 1e300, 720 * random.nextDouble()));
            for (int tick = random.between(1, 40); tick > 0; tick--, turn = 0) {
                game.step(new Input(held, turn, random.between(-90, 90)));
                World world = game.world();
                Camera at = world.player().camera();
                for (int corner = 0; corner < 4; corner++) {
                    int cell =
                            world.grid().cell(at.x() + corner % 2 * 0.49 - 0.245, at.y() + corner / 2 * 0.49 - 0.245);
                    assertThat(world.grid().kind(cell).isFloor() || world.opening(cell) > 0.8)
                            .as("%s is clear", at)
                            .isTrue();
                }
                assertThat(at.x() > 6 && (at.y() < 3 || at.y() > 5) || at.x() > 5 && at.y() > 6)
                        .as("%s is sealed off", at)
                        .isFalse();
            }
        }
    }
}

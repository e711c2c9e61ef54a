package dev.yendor.render.game;

import static dev.yendor.render.game.Button.FIRE;
import static dev.yendor.render.game.Button.FORWARD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.render.Fixtures;
import dev.yendor.render.cub.Cue;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.raycast.Label;
import dev.yendor.render.scene.DiskFiles;
import dev.yendor.render.scene.SceneOptions;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.scene.Upload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FightingTest {
    private static Enemy first(Playing playing) {
        return playing.game.world().enemies().get(0);
    }

    @Test
    void eachKindOfItemGivesItsOwnThingOnce() {
        Playing playing = Playing.corridor("E$aks0");

        assertThat(playing.hold(2, FORWARD)).contains(Cue.POINTS, Cue.PICKUP);
        playing.hold(2, Button.BACK);

        assertThat(playing.inventory()).isEqualTo(new Inventory(100, 24 + 10 + 4, 1, 100, true, Weapon.SHOTGUN));
        assertThat(playing.seen(Label.ITEM)).isZero();
    }

    @Test
    void aTrapHurtsAndHealthIsLeftLyingUntilItIsNeeded() {
        Playing playing = Playing.corridor("E+0^0");

        assertThat(playing.hold(2, FORWARD)).contains(Cue.HURT).doesNotContain(Cue.PICKUP);
        assertThat(playing.inventory().health()).isEqualTo(70);
        playing.hold(2, Button.BACK);
        assertThat(playing.inventory().health()).isEqualTo(70 - 30 + 25);
    }

    @Test
    void aJumpClearsATrap() {
        Playing playing = Playing.corridor("E^00");

        playing.hold(0.1, FORWARD, Button.JUMP);
        playing.hold(1, FORWARD);

        assertThat(playing.inventory().health()).isEqualTo(100);
    }

    @Test
    void anEnemyThatSeesThePlayerChasesAndStrikes() {
        Playing playing = Playing.corridor("E0000g");

        assertThat(playing.hold(2.7)).containsExactly(Cue.ALERT, Cue.HURT);

        assertThat(first(playing).x()).isBetween(2.0, 2.5);
        assertThat(playing.inventory().health()).isEqualTo(90);
    }

    @Test
    void anEnemyOutOfSightSleepsUntilItHearsAShotAndThenComesRoundTheCorner() {
        var playing = new Playing("11111\n1W001\n11101\n1g001\n11111");

        assertThat(playing.hold(3)).isEmpty();
        assertThat(playing.tap(FIRE)).containsExactlyInAnyOrder(Cue.PISTOL, Cue.ALERT);
        assertThat(playing.hold(4)).contains(Cue.HURT);
    }

    @Test
    void aShutDoorStopsSightAndShots() {
        Playing playing = Playing.corridor("ED0g");

        assertThat(playing.hold(2, FIRE)).containsExactly(Cue.PISTOL);
        assertThat(first(playing).health()).isEqualTo(40);
    }

    @Test
    void aFireballHurtsUnlessThePlayerDucks() {
        Playing standing = Playing.corridor("E000w");
        Playing ducking = Playing.corridor("E000w");

        standing.hold(1);
        assertThat(standing.seen(Label.PROJECTILE)).isPositive();
        standing.hold(1);
        assertThat(ducking.hold(2, Button.CROUCH)).contains(Cue.FIREBALL);

        assertThat(List.of(standing.inventory().health(), ducking.inventory().health()))
                .containsExactly(85, 100);
    }

    @Test
    void aPistolHitsTheNearestAndAShotgunAllInItsWay() {
        Playing pistol = Playing.corridor("E000gg");
        Playing shotgun = Playing.corridor("Es00gg");

        assertThat(pistol.hold(0.5, FIRE)).contains(Cue.HIT, Cue.KILL);
        shotgun.hold(0.3, FORWARD);
        shotgun.tap(FIRE);

        assertThat(pistol.game.world().enemies()).extracting(Enemy::health).containsExactly(0, 40);
        assertThat(pistol.inventory()).isEqualTo(new Inventory(100, 22, 0, 40, false, Weapon.PISTOL));
        assertThat(shotgun.game.world().enemies()).noneMatch(Enemy::isAlive);
    }

    @Test
    void withoutAmmunitionTheKnifeComesOut() {
        Playing playing = Playing.corridor("E0");

        playing.tap(Button.SHOTGUN);
        assertThat(playing.hold(9, FIRE)).containsExactly(Cue.KNIFE, Cue.PISTOL);

        assertThat(playing.inventory()).isEqualTo(new Inventory(100, 0, 0, 0, false, Weapon.KNIFE));
    }

    @Test
    void theExitLeadsOnWithWhatWasGatheredAndDeathRestartsOnlyThatLevel() {
        Upload files = Fixtures.upload(
                "1.cub", Playing.text("NEXT 2.cub\n11111\n1E$>1\n11111"), "2.cub", Playing.text("11111\n1E$^1\n11111"));
        var playing = new Playing(SceneSource.open(files, "1.cub", SceneOptions.DEFAULT, Limits.DEFAULT));

        assertThat(playing.hold(6, FORWARD)).contains(Cue.EXIT, Cue.DEATH);
        assertThat(playing.game.phase()).isEqualTo(Game.Phase.DEAD);
        assertThat(playing.inventory().score()).isEqualTo(200);
        playing.tap(FIRE);

        assertThat(playing.game.phase()).isEqualTo(Game.Phase.PLAYING);
        assertThat(playing.game.level()).isEqualTo(1);
        assertThat(playing.inventory()).isEqualTo(new Inventory(100, 24, 0, 100, false, Weapon.PISTOL));
    }

    /** Each line of the script is a number of ticks, a turn in degrees, and the buttons held. */
    @Test
    void theRecordedWalkthroughWinsTheCampaign() throws IOException {
        Path campaign = Path.of("../../examples/campaign");
        var playing = new Playing(SceneSource.open(
                DiskFiles.from(campaign),
                campaign.resolve("1-courtyard.cub").toString(),
                SceneOptions.DEFAULT,
                Limits.DEFAULT));
        var controls = new Controls();
        Set<Cue> heard = EnumSet.noneOf(Cue.class);

        for (String line : Files.readAllLines(campaign.resolve("walkthrough.txt"))) {
            String[] words = line.split(" ", -1);
            controls.hold(Stream.of(words)
                    .skip(2)
                    .map(word -> Button.named(word).orElseThrow())
                    .collect(Collectors.toSet()));
            controls.aim(Double.parseDouble(words[1]), 0);
            heard.addAll(playing.playthrough.play(Integer.parseInt(words[0]), controls::take));
        }

        assertThat(playing.game.phase()).isEqualTo(Game.Phase.WON);
        assertThat(playing.game.level()).isEqualTo(2);
        assertThat(heard)
                .contains(Cue.SECRET, Cue.SHOTGUN, Cue.FIREBALL, Cue.KILL)
                .doesNotContain(Cue.DEATH);
    }
}

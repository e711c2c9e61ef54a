package dev.yendor.render.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.render.cub.Tile;
import dev.yendor.render.frame.Footage;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.raycast.Label;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.raycast.Raycaster;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RolloutsTest {
    private static Rollouts rollouts() {
        return new Rollouts(Task.KEYS.levels(1, 1), 9, 2500, Policy.NOISY, false);
    }

    private static List<Object> all(Footage.Frame frame) {
        return List.of(
                frame.camera(),
                frame.step(),
                frame.action()
                        .opening(frame.scene()
                                .level()
                                .grid()
                                .cell(frame.camera().x(), frame.camera().y())));
    }

    @Test
    void aFrameIsTheSameHoweverItIsReached() {
        Rollouts shared = rollouts();
        Footage inOrder = shared.footage();
        List<List<Object>> frames = IntStream.range(0, 5000)
                .mapToObj(frame -> all(inOrder.at(frame)))
                .toList();
        for (int first : new int[] {4990, 2495, 0, 1777}) {
            for (Footage chunk : List.of(shared.footage(), rollouts().footage())) {
                for (int frame = first; frame < first + 10; frame++) {
                    assertThat(all(chunk.at(frame))).isEqualTo(frames.get(frame));
                }
            }
        }
    }

    @Test
    void aRunGoesOnWithANewLevelExactlyWhenAnEpisodeEnds() {
        Footage footage = new Rollouts(Task.TARGET.levels(1, 1), 9, 300, Policy.RANDOM, false).footage();
        List<Footage.Step> steps = IntStream.range(0, 600)
                .mapToObj(frame -> footage.at(frame).step())
                .toList();
        for (int i = 1; i < steps.size(); i++) {
            Footage.Step before = steps.get(i - 1);
            boolean isNew = before.terminated() || before.truncated();
            assertThat(steps.get(i).turn()).isEqualTo(isNew ? 0 : before.turn() + 1);
            assertThat(steps.get(i).seed() != before.seed()).isEqualTo(isNew);
        }
        assertThat(steps).anyMatch(Footage.Step::terminated).anyMatch(Footage.Step::truncated);
    }

    @Test
    void theEndOfARunTruncatesItsEpisode() {
        Footage footage = new Rollouts(Task.MAZE.levels(3, 1), 1, 10, Policy.RANDOM, false).footage();

        assertThat(IntStream.range(0, 20).filter(n -> footage.at(n).step().truncated()))
                .containsExactly(9, 19);
    }

    @Test
    void withFinalsAnEpisodeOfSoManyActionsHasOnePictureMoreWhereverItIsSought() {
        var rollouts = new Rollouts(Task.MAZE.levels(1, 1), 9, 150, Policy.ORACLE, true);
        Footage inOrder = rollouts.footage();
        List<Footage.Step> steps =
                IntStream.range(0, 300).mapToObj(n -> inOrder.at(n).step()).toList();

        for (int n = 1; n < steps.size(); n++) {
            Footage.Step before = steps.get(n - 1);
            boolean wasLastAction = before.action() >= 0 && (before.terminated() || before.truncated());
            assertThat(steps.get(n).action() == -1).as("frame " + n).isEqualTo(wasLastAction);
            assertThat(steps.get(n).turn()).isEqualTo(before.action() == -1 ? 0 : before.turn() + 1);
        }
        assertThat(List.of(steps.get(149), steps.get(299))).allMatch(step -> step.action() == -1);
        int end = steps.stream().map(Footage.Step::action).toList().indexOf(-1);
        Footage.Frame sought = rollouts.footage().at(end);
        assertThat(sought.step()).isEqualTo(steps.get(end));
        assertThat(sought.scene()
                        .level()
                        .grid()
                        .kindAt(sought.camera().x(), sought.camera().y()))
                .isEqualTo(Tile.Kind.EXIT);
    }

    @Test
    void aReplayEndsFacingTheExit() {
        TaskGame game = Task.MAZE.deal(2, 4);
        var replay = new Replay(
                game.stage(game.start(), game.parseAll(game.solve(game.start()).commands()))
                        .recording());
        Footage.Frame last = replay.at(replay.frames() - 1);
        var raycaster = new Raycaster(Instructions.SCALAR);
        int[] row = new int[65];
        raycaster.aim(last.scene(), last.camera(), last.action(), 65, 48, Layer.LABELS);
        raycaster.draw(30, 31, row, 0);
        assertThat(row[32] & 0xff).isEqualTo(Label.EXIT.ordinal());
    }
}

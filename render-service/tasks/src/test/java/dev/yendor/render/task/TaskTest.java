package dev.yendor.render.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.yendor.render.cub.Limits;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.task.mission.Design;
import dev.yendor.render.task.mission.Dungeon;
import dev.yendor.render.task.mission.Maze;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TaskTest {
    private static final int LEVELS = 20;

    @ParameterizedTest
    @EnumSource
    void theOracleWinsAtEveryDifficultyAndChanceSeldomDoes(Task task) {
        for (int difficulty = 1; difficulty <= Task.HARDEST; difficulty++) {
            assertThat(wins(task, difficulty, Policy.ORACLE)).isGreaterThanOrEqualTo(LEVELS * 95 / 100);
        }
        assertThat(wins(task, 3, Policy.RANDOM)).isLessThanOrEqualTo(1);
    }

    private static long wins(Task task, int difficulty, Policy policy) {
        return LongStream.range(0, LEVELS)
                .filter(seed -> Plays.toTheEnd(task.course(difficulty, seed).start(), policy, seed)
                        .isWon())
                .count();
    }

    @ParameterizedTest
    @EnumSource
    void eachDifficultyTakesLongerThanTheLast(Task task) {
        List<Integer> turns = IntStream.rangeClosed(1, Task.HARDEST)
                .mapToObj(difficulty -> IntStream.range(0, LEVELS)
                        .map(seed -> Plays.toTheEnd(
                                        task.course(difficulty, seed).start(), Policy.ORACLE, 0)
                                .turn())
                        .sum())
                .toList();
        assertThat(turns).isSorted().doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource
    void theOracleTakesOverWhereChanceLeftOff(Task task) {
        for (int seed = 0; seed < LEVELS; seed++) {
            Episode episode = Plays.forTurns(task.course(3, seed).start(), Policy.RANDOM, seed, 30);
            assertThat(Plays.toTheEnd(episode, Policy.ORACLE, 0).isWon())
                    .as("seed " + seed)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyBitOfASeedMatters(Task task) {
        assertThat(IntStream.range(0, Long.SIZE).mapToObj(bit -> task.cub(2, 1L << bit)))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource
    void aLevelLooksAsItsSceneDoes(Task task) {
        Episode episode = task.course(4, 9).start();
        SceneSource source = SceneSource.ofText(task.cub(4, 9), Limits.DEFAULT);
        assertThat(source.warnings()).isEmpty();
        assertThat(Plays.picture(episode, Layer.COLOR)).isEqualTo(Plays.picture(source.decode(), episode, Layer.COLOR));
    }

    /** A released sum never changes: if it did, stored games and published contests would no longer replay. */
    @ParameterizedTest
    @CsvSource({
        "TARGET, 1, 2233123367",
        "MAZE, 1, 1262020134",
        "KEYS, 1, 399383103",
        "GATHER, 1, 3170436571",
        "DEFEND, 1, 1185427519",
        "GAUNTLET, 1, 834799663",
        "RECALL, 1, 889959991"
    })
    void aVersionNeverChanges(Task task, int version, long sum) {
        assertThat(Plays.checksum(task, version)).isEqualTo(sum);
    }

    @ParameterizedTest
    @EnumSource
    void waitingMakesNoProgressAndTheOracleMakesMoreTheLongerItPlays(Task task) {
        for (int difficulty : List.of(1, Task.HARDEST)) {
            assertThat(task.deal(difficulty, 5).progress(Collections.nCopies(300, Command.WAIT)))
                    .isZero();
        }
        TaskGame game = task.deal(4, 5);
        List<Command> win = game.parseAll(game.solve(game.start()).commands());

        assertThat(game.progress(win.subList(0, win.size() - 1))).isStrictlyBetween(0.4, 1.0);
        assertThat(game.progress(win.subList(0, win.size() / 4))).isLessThan(0.6);
        assertThat(game.progress(win)).isOne();
    }

    @Test
    void noTwoTasksShareASeries() {
        assertThat(Task.values())
                .extracting(task -> task.levels(1, 1).design().series())
                .doesNotHaveDuplicates();
    }

    @Test
    void eachVersionIsDealtByItsOwnGenerator() {
        Design.Generator maze = Maze.DESIGN.generators().get(0);
        Design.Generator keys = Dungeon.KEYS.generators().get(0);
        var changed = new Design(1, "", Maze.DESIGN.prizes(), Maze.DESIGN.turnLimits(), List.of(maze, keys));

        assertThat(new TaskLevels(Task.MAZE, changed, 2, 1).cub(7)).isEqualTo(Task.MAZE.cub(2, 7));
        assertThat(new TaskLevels(Task.MAZE, changed, 2, 2).cub(7)).isNotEqualTo(Task.MAZE.cub(2, 7));
        assertThatThrownBy(() -> TaskGame.fromSetup("maze v2 1 7")).hasMessageContaining("newest version of maze is 1");
    }

    @Test
    void aWinIsWorthOneLessTheTimeItTook() {
        Episode episode = Task.MAZE.course(1, 3).start();
        var oracle = new Oracle();
        double total = 0;
        while (!episode.isOver()) {
            total += episode.step(oracle.choose(episode));
        }
        assertThat(total).isCloseTo(1 - 0.5 * episode.turn() / 200, within(1e-9));
    }

    @Test
    void aGathererWhoWaitsStarves() {
        Episode episode = Task.GATHER.course(1, 3).start();
        double reward = 0;
        while (!episode.isOver()) {
            reward = episode.step(Command.WAIT);
        }
        assertThat(episode.isLost()).isTrue();
        assertThat(episode.turn()).as("100 health, at 5 in ten turns").isEqualTo(200);
        assertThat(reward).isEqualTo(-1);
    }

    @Test
    void aBadTaskOrDifficultyIsRefusedByName() {
        assertThat(Task.named(" Maze")).isEqualTo(Task.MAZE);
        assertThatThrownBy(() -> Task.named("doom")).hasMessageContainingAll("task", "gauntlet");
        assertThatThrownBy(() -> Task.MAZE.deal(6, 1)).hasMessage("difficulty: must be from 1 to 5, not 6");
    }
}

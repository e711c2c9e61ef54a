package dev.yendor.render.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.raycast.CellLabels;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.scene.SceneSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneLevelsTest {
    private static final String HEAD = """
            BONUS
            NO builtin:brick
            SO builtin:brick
            WE builtin:brick
            EA builtin:brick
            F 60,50,40
            C 30,30,50
            ITEM k points 1 builtin:coin

            """;

    /** The room on the right is sealed. */
    private final Course course = courseOf("""
            11111111111
            1E001000101
            10k0D000101
            10001000101
            11111111111
            """);

    private static Course courseOf(String map) {
        return Course.of(SceneSource.ofText(HEAD + map, Limits.DEFAULT), 2000);
    }

    @Test
    void aRandomStartIsAnyBareCellThatCanBeWalkedTo() {
        var levels = new SceneLevels(List.of(course), true);
        List<Camera> starts = LongStream.range(0, 300)
                .mapToObj(seed -> levels.start(course, seed).camera())
                .toList();

        assertThat(starts.stream()
                        .map(start -> List.of((int) start.x(), (int) start.y()))
                        .distinct())
                .hasSize(17)
                .allMatch(cell -> cell.get(0) < 8);
        assertThat(levels.start(course, 7).camera()).isEqualTo(starts.get(7));
    }

    @Test
    void aChosenStartNeedsRoom() {
        Episode episode = course.start();
        episode.place(6.5, 2.5, -90);

        assertThat(List.of(episode.camera().x(), episode.camera().heading())).containsExactly(6.5, 270.0);
        for (double x : List.of(1.1, 4.5, -3.0, 99.0)) {
            assertThatThrownBy(() -> course.start().place(x, 2.5, 0)).hasMessageContaining("cannot start at");
        }
    }

    @Test
    void theExplorerCoversWhatItCanReachThroughDoorsAndComesBack() {
        List<Integer> trail = explore(course.start(), 600);

        assertThat(Set.copyOf(trail)).hasSize(19);
        assertThat(trail).hasSizeGreaterThan(2 * 19);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void theExplorerCoversAMazeWithoutEndingIt(long seed) {
        Episode episode = Task.MAZE.course(3, seed).start();
        long reachable = new Navigator().reachable(episode.game().world()).count();

        assertThat((double) Set.copyOf(explore(episode, 799)).size()).isGreaterThan(0.6 * reachable);
        assertThat(episode.isOver()).isFalse();
    }

    @Test
    void theMapHasEachCellsLabelAndLosesWhatIsTaken() {
        Episode episode = courseOf("11111\n1Ek01\n11111\n").start();
        Grid grid = episode.game().world().grid();
        int coin = grid.cell(2.5, 1.5);

        assertThat(CellLabels.of(grid, episode.action())).startsWith(7, 7, 7, 7, 7, 7, 1, 11, 1, 7);
        assertThat(Plays.picture(episode, Layer.MAP)[12 * 32 + 16]).isEqualTo(11);
        IntStream.range(0, 4).forEach(turn -> episode.step(Command.FORWARD));
        assertThat(CellLabels.of(grid, episode.action())[coin]).isOne();
    }

    /** The cells that it enters, in order. */
    private static List<Integer> explore(Episode episode, int turns) {
        Policy.Player explorer = Policy.EXPLORE.player(new Oracle(), 1);
        List<Integer> trail = new ArrayList<>();
        for (int turn = 0; turn < turns; turn++) {
            int cell = episode.game()
                    .world()
                    .grid()
                    .cell(episode.camera().x(), episode.camera().y());
            if (trail.isEmpty() || trail.get(trail.size() - 1) != cell) {
                trail.add(cell);
            }
            episode.step(explorer.choose(episode));
        }
        return trail;
    }
}

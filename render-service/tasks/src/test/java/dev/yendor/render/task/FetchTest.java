package dev.yendor.render.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.game.Player;
import dev.yendor.render.game.World;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.task.mission.Design;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FetchTest {
    private static final int LEVELS = Integer.getInteger("levels", 30);

    @Test
    void versionOneNeverChanges() {
        assertThat(Plays.checksum(Task.FETCH, 1)).isEqualTo(3_289_113_571L);
    }

    @Test
    void theBorderChangesWithEachPortalThatIsReachedAndEachEarnsATenth() {
        Episode episode = Task.FETCH.course(1, 5).start();
        var oracle = new Oracle();
        List<Integer> borders = new ArrayList<>(List.of(Plays.picture(episode, Layer.COLOR)[0]));
        double total = 0;
        while (!episode.isOver()) {
            total += episode.step(oracle.choose(episode));
            int corner = Plays.picture(episode, Layer.COLOR)[0];
            if (corner != borders.get(borders.size() - 1)) {
                borders.add(corner);
            }
        }

        assertThat(borders).hasSize(4);
        assertThat(total).isCloseTo(1 + 4 * 0.1 - 0.5 * episode.turn() / 400, within(1e-9));
    }

    @Test
    void rememberingTheMazeMakesLaterGoalsQuickerAndForgettingItDoesNot() {
        double[] remembers = turnsForFirstAndLastGoals(true);
        double[] forgets = turnsForFirstAndLastGoals(false);
        System.out.println("Remembering: " + Arrays.toString(remembers) + ", forgetting: " + Arrays.toString(forgets));

        assertThat(remembers[1]).isLessThan(0.7 * remembers[0]);
        assertThat(forgets[1]).isGreaterThan(0.85 * forgets[0]);
    }

    /** The mean turns for a level's first goal, and for each of its last four, at difficulty 3. */
    private static double[] turnsForFirstAndLastGoals(boolean remembers) {
        double[] means = new double[2];
        for (int seed = 0; seed < LEVELS; seed++) {
            TaskLevels levels = Task.FETCH.levels(3, 1);
            var unhurried = new Design(
                    levels.design().series(),
                    "",
                    levels.design().prizes(),
                    Collections.nCopies(5, 100_000),
                    levels.design().generators());
            Episode episode =
                    new TaskLevels(Task.FETCH, unhurried, 3, 1).course(seed).start();
            var seen = new BitSet();
            for (int goal = 0; goal < 8; goal++) {
                int before = episode.turn();
                seek(episode, remembers ? seen : new BitSet());
                means[0] += goal == 0 ? (double) (episode.turn() - before) / LEVELS : 0;
                means[1] += goal >= 4 ? (episode.turn() - before) / 4.0 / LEVELS : 0;
            }
            assertThat(episode.isWon()).isTrue();
        }
        return means;
    }

    /** Walks to the wanted portal once it has been in view, and until then to the nearest floor that has not. */
    private static void seek(Episode episode, BitSet seen) {
        World world = episode.game().world();
        Grid grid = world.grid();
        var navigator = new Navigator();
        IntPredicate wanted = episode.course().mission.goals(world);
        for (int reached = world.inventory().score(); world.inventory().score() == reached; ) {
            IntStream.range(0, grid.cells())
                    .filter(cell -> !seen.get(cell) && isInView(world, cell))
                    .forEach(seen::set);
            if (!navigator.plan(world, wanted.and(seen::get), Integer.MAX_VALUE)) {
                navigator.plan(world, cell -> !seen.get(cell), Integer.MAX_VALUE);
            }
            episode.step(navigator.steer());
        }
    }

    private static boolean isInView(World world, int cell) {
        Player player = world.player();
        double x = world.grid().centreX(cell);
        double y = world.grid().centreY(cell);
        double aside = Camera.turn(player.heading(), Camera.bearing(x - player.x(), y - player.y()));
        return world.grid().kind(cell).isFloor()
                && (player.distanceTo(x, y) < 0.75
                        || Math.abs(aside) < Camera.FOV / 2 && world.isClear(player.x(), player.y(), x, y));
    }
}

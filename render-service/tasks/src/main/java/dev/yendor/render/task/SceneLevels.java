package dev.yendor.render.task;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Level;
import dev.yendor.render.cub.Tile;
import dev.yendor.render.game.World;
import java.util.List;
import java.util.stream.IntStream;

/**
 * People's own scenes as levels.
 *
 * @param randomStart whether an episode starts anywhere that can be walked to from its scene's own start
 */
public record SceneLevels(List<Course> courses, boolean randomStart) implements Levels {
    /** The turn at which an episode is cut off, unless another is chosen. */
    public static final int USUAL_TURNS = 2000;

    /** Items of a seed's series that neither levels nor players use. */
    private static final long WHICH_SCENE = -1;

    private static final long WHERE = Long.MIN_VALUE;

    /** A start is at most this far from the middle of its cell each way, which leaves the player clear of the walls. */
    private static final double SPREAD = 0.2;

    /** @throws BadInputException if there is nothing in the level for the oracle to head for */
    public static void requireExit(Level level, String instead) {
        Grid grid = level.grid();
        if (IntStream.range(0, grid.cells()).noneMatch(cell -> grid.kind(cell) == Tile.Kind.EXIT)) {
            throw new BadInputException(Fault.of(
                    "no-exit", "the scene has no exit, so it cannot be won and can only be explored; " + instead));
        }
    }

    /** Which of the scenes a seed gives. */
    public int indexOf(long seed) {
        return SplitMix64.forItem(seed, WHICH_SCENE).nextInt(courses.size());
    }

    @Override
    public Course course(long seed) {
        return courses.get(indexOf(seed));
    }

    @Override
    public Episode start(Course course, long seed) {
        Episode episode = course.start();
        if (randomStart) {
            World world = episode.game().world();
            var random = SplitMix64.forItem(seed, WHERE);
            int[] cells = course.startingCells();
            int cell = cells[random.nextInt(cells.length)];
            world.place(
                    world.grid().centreX(cell) + SPREAD * (2 * random.nextDouble() - 1),
                    world.grid().centreY(cell) + SPREAD * (2 * random.nextDouble() - 1),
                    Command.DEGREES * random.nextInt((int) (360 / Command.DEGREES)));
        }
        return episode;
    }
}

package dev.yendor.render.shot;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Level;
import dev.yendor.render.cub.Tile;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Predicate;

final class RandomCameras implements Shot {
    /** A camera keeps this far from the edges of its cell. */
    private static final double MARGIN = 0.2;

    /** Where 1 view in 1,000 is wanted, so many tries find none once in 10²¹ frames. */
    private static final int MOST_TRIES = 50_000;

    private final Grid grid;
    private final int count;
    private final long seed;
    private final Views views;
    private final Predicate<Camera> isWanted;
    private final Once<int[]> cells;

    RandomCameras(Level level, int count, long seed, Views views, Predicate<Camera> isWanted) {
        this.views = views;
        this.isWanted = isWanted;
        grid = level.grid();
        this.count = count;
        this.seed = seed;
        cells = new Once<>(() ->
                emptyCells(grid, grid.cell(level.start().x(), level.start().y())));
    }

    @Override
    public int frames() {
        return count;
    }

    @Override
    public Camera camera(int frame) {
        SplitMix64 random = SplitMix64.forItem(seed, frame);
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Camera camera = any(random);
            if (isWanted.test(camera)) {
                return camera;
            }
        }
        throw new BadInputException(Fault.in(
                "random.minDepth",
                Shots.NO_DEEP_VIEW,
                "none of " + MOST_TRIES + " views of the scene is " + views.minDepth() + " cells deep"));
    }

    private Camera any(SplitMix64 random) {
        int cell = cells.get()[random.nextInt(cells.get().length)];
        double x = grid.centreX(cell) + (random.nextDouble() - 0.5) * (1 - 2 * MARGIN);
        double y = grid.centreY(cell) + (random.nextDouble() - 0.5) * (1 - 2 * MARGIN);
        return new Camera(
                x,
                y,
                360 * random.nextDouble(),
                views.fov().draw(random),
                views.pitch().draw(random),
                views.elevation().draw(random));
    }

    /** The reachable cells that hold no thing and no door. */
    private static int[] emptyCells(Grid grid, int start) {
        var reached = new BitSet(grid.cells());
        int[] queue = new int[grid.cells()];
        int end = 0;
        queue[end++] = start;
        reached.set(start);
        for (int next = 0; next < end; next++) {
            for (int side = 0; side < 4; side++) {
                int cell = grid.neighbour(queue[next], side);
                if (!reached.get(cell) && grid.kind(cell).isPassable()) {
                    reached.set(cell);
                    queue[end++] = cell;
                }
            }
        }
        return Arrays.stream(queue, 0, end)
                .filter(cell -> grid.kind(cell) == Tile.Kind.FLOOR)
                .toArray();
    }
}

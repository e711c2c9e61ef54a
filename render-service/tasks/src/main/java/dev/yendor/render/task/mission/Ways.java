package dev.yendor.render.task.mission;

import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Tile;
import dev.yendor.render.game.World;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** Measures walks through a level, in steps from cell to cell. */
final class Ways {
    private Ways() {}

    /** The steps between two cells, through any doors. */
    static double between(Grid grid, int from, int to) {
        return nearest(grid, from, cell -> cell == to, cell -> true).steps;
    }

    static int cellOfPlayer(World world) {
        return world.grid().cell(world.player().x(), world.player().y());
    }

    /** The steps from the player to a goal, by way of the keys that it lacks and the locks that they open. */
    static double toGoal(World world, IntPredicate goals) {
        Grid grid = world.grid();
        var used = new BitSet();
        int keys = world.inventory().keys();
        double steps = 0;
        for (int at = cellOfPlayer(world); !goals.test(at); ) {
            IntPredicate locked = cell -> world.isLocked(cell) && !used.get(cell);
            IntPredicate key = cell -> grid.kind(cell) == Tile.Kind.KEY && !world.isTaken(cell) && !used.get(cell);
            Reached next = nearest(grid, at, goals.or(keys > 0 ? locked : key), locked.negate());
            if (next == Reached.NOTHING) {
                return next.steps;
            }
            keys += keys > 0 ? -1 : 1;
            steps += next.steps;
            at = next.cell;
            used.set(at);
        }
        return steps;
    }

    private record Reached(int cell, double steps) {
        static final Reached NOTHING = new Reached(-1, Double.POSITIVE_INFINITY);
    }

    /** @param open the cells that may be walked on from */
    private static Reached nearest(Grid grid, int from, IntPredicate wanted, IntPredicate open) {
        int[] queue = new int[grid.cells()];
        // One more than the steps to each cell that has been reached.
        int[] depths = new int[grid.cells()];
        int end = 0;
        queue[end++] = from;
        depths[from] = 1;
        for (int next = 0; next < end; next++) {
            int cell = queue[next];
            if (wanted.test(cell)) {
                return new Reached(cell, depths[cell] - 1);
            }
            for (int side = 0; side < 4 && open.test(cell); side++) {
                int beside = grid.neighbour(cell, side);
                Tile.Kind kind = grid.kind(beside);
                if (depths[beside] == 0 && (kind.isDoor() || kind.isFloor() && !World.isSolid(kind))) {
                    depths[beside] = depths[cell] + 1;
                    queue[end++] = beside;
                }
            }
        }
        return Reached.NOTHING;
    }
}

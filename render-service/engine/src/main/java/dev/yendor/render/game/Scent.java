package dev.yendor.render.game;

import dev.yendor.render.cub.Grid;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** How many steps each nearby cell is from the player. Enemies follow it, gunshots carry along it, and it fills the map. */
final class Scent {
    static final int NONE = Integer.MAX_VALUE;

    private static final int FARTHEST = 18;
    private static final int MAPPED = 9;

    private final Grid grid;
    private final Map<Integer, Integer> steps = new HashMap<>();
    private final BitSet known = new BitSet();

    Scent(Grid grid) {
        this.grid = grid;
    }

    void spread(int from, IntPredicate open) {
        steps.clear();
        steps.put(from, 0);
        var queue = new ArrayDeque<>(List.of(from));
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            int distance = at(cell);
            for (int row = -1; row <= 1 && distance <= MAPPED; row++) {
                known.set(cell + row * grid.width() - 1, cell + row * grid.width() + 2);
            }
            for (int side = 0; side < 4 && distance < FARTHEST; side++) {
                int next = grid.neighbour(cell, side);
                if (open.test(next) && steps.putIfAbsent(next, distance + 1) == null) {
                    queue.add(next);
                }
            }
        }
    }

    int at(int cell) {
        return steps.getOrDefault(cell, NONE);
    }

    /** The neighbour that is a step nearer to the player, or the cell itself if none is. */
    int towardsPlayer(int cell) {
        int best = cell;
        for (int side = 0; side < 4; side++) {
            best = at(grid.neighbour(cell, side)) < at(best) ? grid.neighbour(cell, side) : best;
        }
        return best;
    }

    boolean isKnown(int cell) {
        return known.get(cell);
    }
}

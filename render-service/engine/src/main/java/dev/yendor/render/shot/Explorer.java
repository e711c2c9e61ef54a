package dev.yendor.render.shot;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Level;
import dev.yendor.render.cub.Tile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds a walk that sees a whole map: again and again to a place that has not been passed yet, by the way that keeps
 * farthest from walls and things.
 */
final class Explorer {
    /** Cells within this many steps of the walk count as seen. */
    private static final int SIGHT = 2;

    /** Having found the nearest unseen cell, the search goes this much farther for a better goal. */
    private static final int AMBITION = 14;

    private static final int BESIDE_A_WALL = 1;
    private static final int THROUGH_A_THING = 12;
    private static final int TURNING_BACK = 16;
    private static final int MOST_WORK = 500_000;

    private final Grid grid;
    private final BitSet seen = new BitSet();
    private final List<Integer> walk = new ArrayList<>();
    private int work;

    private record Visit(
            int cost, int order, int cell, @Nullable Visit from) {}

    private Explorer(Grid grid) {
        this.grid = grid;
    }

    /** At most {@code longest} cells, each beside the one before. */
    static List<Integer> walk(Level level, int longest) {
        var explorer = new Explorer(level.grid());
        Camera start = level.start();
        explorer.step(level.grid().cell(start.x(), start.y()));
        int behind = level.grid().neighbour(explorer.walk.get(0), ((int) start.heading() / 90 + 2) % 4);
        while (explorer.walk.size() < longest && explorer.extend(behind)) {
            behind = explorer.walk.get(explorer.walk.size() - 2);
        }
        return explorer.walk.subList(0, Math.min(longest, explorer.walk.size()));
    }

    private boolean extend(int behind) {
        int here = walk.get(walk.size() - 1);
        var queue = new PriorityQueue<>(Comparator.comparingInt(Visit::cost).thenComparingInt(Visit::order));
        Set<Integer> reached = new HashSet<>(Set.of(here));
        queue.add(new Visit(0, 0, here, null));
        Visit goal = null;
        int dearest = Integer.MAX_VALUE;
        while (!queue.isEmpty() && queue.peek().cost <= dearest && work++ < MOST_WORK) {
            Visit visit = queue.remove();
            if (!seen.get(visit.cell) && !grid.kind(visit.cell).isDoor()) {
                dearest = Math.min(dearest, visit.cost + AMBITION);
                goal = goal == null || toll(visit.cell) <= toll(goal.cell) ? visit : goal;
            }
            for (int side = 0; side < 4; side++) {
                int cell = grid.neighbour(visit.cell, side);
                if (grid.kind(cell).isPassable() && reached.add(cell)) {
                    int cost = visit.cost + toll(cell) + (cell == behind ? TURNING_BACK : 0);
                    queue.add(new Visit(cost, reached.size(), cell, visit));
                }
            }
        }
        Deque<Integer> leg = new ArrayDeque<>();
        for (Visit visit = goal; visit != null && visit.from != null; visit = visit.from) {
            leg.push(visit.cell);
        }
        leg.forEach(this::step);
        return goal != null;
    }

    private int toll(int cell) {
        boolean cramped = false;
        for (int side = 0; side < 4; side++) {
            cramped |= grid.kind(grid.neighbour(cell, side)) != Tile.Kind.FLOOR;
        }
        return 1 + (cramped ? BESIDE_A_WALL : 0) + (grid.kind(cell).isThing() ? THROUGH_A_THING : 0);
    }

    private void step(int cell) {
        walk.add(cell);
        see(cell, SIGHT);
    }

    private void see(int cell, int steps) {
        seen.set(cell);
        for (int side = 0; side < 4 && steps > 0; side++) {
            if (grid.kind(grid.neighbour(cell, side)).isPassable()) {
                see(grid.neighbour(cell, side), steps - 1);
            }
        }
    }
}

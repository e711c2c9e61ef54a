package dev.yendor.render.task;

import static java.util.Objects.requireNonNull;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Tile;
import dev.yendor.render.game.Body;
import dev.yendor.render.game.Player;
import dev.yendor.render.game.World;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the way to the nearest goal, and the command that follows it. */
final class Navigator {
    /**
     * A corner that a straight walk misses by this much is far enough off the heading for the player to slide past it,
     * though the heading is up to {@link #TOLERANCE} out.
     */
    private static final double CLEARANCE = Body.RADIUS + 0.07;

    private static final double TOLERANCE = 11;

    private static final double SAMPLE = 0.25;
    private static final int LOOK_AHEAD = 7;

    /** For each cell reached, one more than its place in the queue; otherwise 0. */
    private int[] places = new int[0];

    private int[] queue = new int[0];
    private int[] parents = new int[0];
    private int reached;

    /** The first cells of the way, from the player's own. */
    private final int[] way = new int[LOOK_AHEAD + 1];

    private int length;
    private int goal;
    private @Nullable World world;

    /** Whether a goal is within so many steps. The way avoids spikes, and exits that are not goals. */
    boolean plan(World world, IntPredicate goals, int mostSteps) {
        this.world = world;
        Grid grid = world.grid();
        while (reached > 0) {
            places[queue[--reached]] = 0;
        }
        if (places.length < grid.cells()) {
            places = new int[grid.cells()];
            queue = new int[grid.cells()];
            parents = new int[grid.cells()];
        }
        add(grid.cell(world.player().x(), world.player().y()), -1);
        for (int next = 0, steps = 0, stepEnd = 1; next < reached && steps <= mostSteps; next++) {
            if (goals.test(queue[next])) {
                trace(next, steps);
                return true;
            }
            for (int side = 0; side < 4; side++) {
                int cell = grid.neighbour(queue[next], side);
                if (places[cell] == 0
                        && (canCross(world, cell) || grid.kind(cell).isFloor() && goals.test(cell))) {
                    add(cell, next);
                }
            }
            if (next + 1 == stepEnd) {
                steps++;
                stepEnd = reached;
            }
        }
        return false;
    }

    /** Every cell that can be walked to, nearest first. */
    IntStream reachable(World world) {
        plan(world, cell -> false, Integer.MAX_VALUE);
        return Arrays.stream(queue, 0, reached);
    }

    /** The cell that the latest plan leads to. */
    int goal() {
        return goal;
    }

    private void add(int cell, int parent) {
        parents[reached] = parent;
        queue[reached++] = cell;
        places[cell] = reached;
    }

    private void trace(int last, int steps) {
        goal = queue[last];
        length = Math.min(steps, LOOK_AHEAD) + 1;
        for (int at = last, step = steps; at >= 0; at = parents[at], step--) {
            if (step < length) {
                way[step] = queue[at];
            }
        }
    }

    private static boolean canCross(World world, int cell) {
        Tile.Kind kind = world.grid().kind(cell);
        return kind.isDoor() ? world.inventory().keys() > 0 || !world.isLocked(cell) : isSafe(kind);
    }

    static boolean isSafe(Tile.Kind kind) {
        return kind.isFloor() && !World.isSolid(kind) && kind != Tile.Kind.TRAP && kind != Tile.Kind.EXIT;
    }

    /** Whether the goal that was planned for is a step or two away. */
    boolean isNearGoal() {
        World here = requireNonNull(world);
        return here.player().distanceTo(here.grid().centreX(goal), here.grid().centreY(goal)) < 1.2;
    }

    /** Heads for the farthest cell of the planned way that can be walked to in a straight line, or else for the next. */
    Command steer() {
        World here = requireNonNull(world);
        Grid grid = here.grid();
        int ahead = Math.min(1, length - 1);
        while (ahead + 1 < length && here.isOpen(way[ahead]) && isClear(here, way[ahead + 1])) {
            ahead++;
        }
        int cell = way[ahead];
        Player player = here.player();
        double off = Camera.turn(
                player.heading(), Camera.bearing(grid.centreX(cell) - player.x(), grid.centreY(cell) - player.y()));
        if (Math.abs(off) > TOLERANCE) {
            return off > 0 ? Command.TURN_RIGHT : Command.TURN_LEFT;
        }
        return here.isOpen(cell) || here.isOpening(cell) ? Command.FORWARD : Command.USE;
    }

    private boolean isClear(World here, int cell) {
        Player player = here.player();
        double east = here.grid().centreX(cell) - player.x();
        double south = here.grid().centreY(cell) - player.y();
        double share = SAMPLE / Math.sqrt(east * east + south * south);
        for (double part = share; part < 1; part += share) {
            if (!fits(here, player.x() + part * east, player.y() + part * south, CLEARANCE, goal)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the player could stand at a point, and safely. */
    static boolean hasRoom(World world, double x, double y) {
        return fits(world, x, y, Body.RADIUS, -1);
    }

    private static boolean fits(World world, double x, double y, double radius, int goal) {
        Grid grid = world.grid();
        for (int corner = 0; corner < 4; corner++) {
            int cell = grid.cell(x + (corner % 2 == 0 ? radius : -radius), y + (corner < 2 ? radius : -radius));
            if (cell != goal && !(grid.kind(cell).isDoor() ? world.isOpen(cell) : isSafe(grid.kind(cell)))) {
                return false;
            }
        }
        return true;
    }
}

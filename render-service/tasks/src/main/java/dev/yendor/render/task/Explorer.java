package dev.yendor.render.task;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.game.World;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Covers a level without knowing a goal. It walks to places where it has not been, and now and then back to one where it has,
 * so that data for a memory shows places again. It keeps off exits and spikes, and does not fight. It plays one episode.
 */
final class Explorer implements Policy.Player {
    /** One walk in so many goes back, to one of the latest cells of the trail. */
    private static final int RETURN_EVERY = 5;

    private static final int TRAIL = 40;

    /** A walk ends at one in so many of the new cells, so that it is neither a single step nor always the same way. */
    private static final int THINNING = 5;

    /** After so many turns in one cell, something that the map does not show is in the way. */
    private static final int PATIENCE = 40;

    private static final int TURNS_TO_GET_FREE = 4;
    private static final int NOWHERE = -1;

    private final Navigator navigator = new Navigator();
    private final SplitMix64 random;
    private final BitSet visited = new BitSet();
    private final int[] trail = new int[TRAIL];
    private int entered;
    private int cell = NOWHERE;
    private int target = NOWHERE;
    private int turnsInCell;
    private int walks;

    Explorer(SplitMix64 random) {
        this.random = random;
    }

    @Override
    public Command choose(Episode episode) {
        World world = episode.game().world();
        int here = world.grid().cell(world.player().x(), world.player().y());
        if (here != cell) {
            cell = here;
            turnsInCell = 0;
            visited.set(here);
            trail[entered++ % TRAIL] = here;
        }
        if (++turnsInCell % (PATIENCE + TURNS_TO_GET_FREE) >= PATIENCE) {
            visited.set(Math.max(0, target));
            target = NOWHERE;
            return random.pick(List.of(Command.BACK, Command.LEFT, Command.RIGHT));
        }
        if (target == here || target == NOWHERE || !planFor(world, other -> other == target)) {
            target = chooseTarget(world) ? navigator.goal() : NOWHERE;
        }
        return target == NOWHERE ? Command.TURN_RIGHT : navigator.steer();
    }

    private boolean chooseTarget(World world) {
        if (++walks % RETURN_EVERY == 0) {
            int earlier = trail[random.nextInt(Math.min(entered, TRAIL))];
            if (planFor(world, other -> other == earlier)) {
                return true;
            }
        }
        IntPredicate isNew = other -> !visited.get(other);
        if (!planFor(world, isNew)) {
            // It has been everywhere, and begins again.
            visited.clear();
        }
        long salt = random.nextLong();
        return planFor(world, isNew.and(other -> SplitMix64.forItem(salt, other).nextInt(THINNING) == 0))
                || planFor(world, isNew);
    }

    private boolean planFor(World world, IntPredicate wanted) {
        return navigator.plan(
                world,
                other -> other != cell
                        && wanted.test(other)
                        && Navigator.isSafe(world.grid().kind(other)),
                Integer.MAX_VALUE);
    }
}

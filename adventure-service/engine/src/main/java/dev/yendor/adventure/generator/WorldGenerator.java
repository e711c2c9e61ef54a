package dev.yendor.adventure.generator;

import dev.yendor.adventure.solver.Solver;
import dev.yendor.adventure.world.World;
import dev.yendor.contracts.game.GameType;
import dev.yendor.contracts.game.Supervisor;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.random.SplitMix64;

/**
 * Sketches worlds, growing or shrinking them, until the solver proves that one has a shortest win of the wanted length.
 *
 * <p>A seed must give the same world in every release. That world depends on which sketches the solver finishes within
 * its budget, so a change to the solver's order or estimate also needs a new {@link #VERSION}. A test pins both.
 */
public final class WorldGenerator {
    public static final int VERSION = 1;

    /** Far below the solver's usual limit, so that a generated world is always quick to solve. */
    public static final int STATES_PER_SKETCH = 20_000;

    private static final int STATES_IN_ALL = 5_000_000;
    private static final int MOST_SKETCHES = 5_000;

    private WorldGenerator() {}

    /** @throws BadInputException if the wish is out of range, or no world like it was found */
    public static GeneratedWorld generate(long seed, Wish wish) {
        return generate(seed, wish, Supervisor.NONE);
    }

    public static GeneratedWorld generate(long seed, Wish wish, Supervisor supervisor) {
        wish.check();
        supervisor.allow((long) STATES_PER_SKETCH * Solver.BYTES_PER_STATE);
        var random = new SplitMix64(seed);
        int shortest = Math.max(2, wish.shortest());
        // A room or a recipe adds about three commands.
        int size = random.between(shortest, Math.min(wish.longest(), shortest + 15)) / 3;
        int work = 0;
        for (int sketches = 0; sketches < MOST_SKETCHES && work < STATES_IN_ALL; sketches++) {
            supervisor.allow(0);
            World world = new Sketch(random, wish).draw(size);
            var solver = new Solver(world, STATES_PER_SKETCH);
            Integer length = solver.solve(world.start()).length();
            work += solver.statesSeen();
            if (length == null) {
                continue;
            }
            if (length >= shortest && length <= wish.longest()) {
                return new GeneratedWorld(seed, VERSION, world.plan(), length);
            }
            size = length < shortest ? Math.min(size + 1, Sketch.LARGEST) : Math.max(size - 1, 0);
        }
        throw new BadInputException(Fault.of(
                GameType.NO_GAME,
                "no world was found whose shortest win takes " + shortest + " to " + wish.longest()
                        + " commands; widen the lengths, or leave recipeDepth, capacity and decoys open"));
    }
}

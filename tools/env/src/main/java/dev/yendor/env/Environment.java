package dev.yendor.env;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.render.texture.Picture;
import java.util.List;
import java.util.function.Supplier;

/** One game after another, of one kind. Nothing but {@link #reset} or {@link #load} may come first. */
interface Environment {
    /**
     * A kind of environment, with its options.
     *
     * @param identity the game, and those options that a saved state depends on
     * @param infos what {@link #report} writes
     * @param takesStart whether {@link #resetAt} may be called
     */
    record Kind(
            String identity,
            List<String> actions,
            List<Field> observations,
            List<Field> infos,
            boolean takesStart,
            Supplier<Environment> maker) {}

    void reset(long seed);

    /**
     * Resets, but puts the player here. What is NaN stays as {@link #reset} has it.
     *
     * @throws BadInputException if the player cannot stand there, and then changes nothing
     */
    default void resetAt(long seed, double x, double y, double heading) {
        throw new UnsupportedOperationException("this game has a start of its own");
    }

    /** The level's height and width as two integers, and then a label for each cell. */
    default byte[] map() {
        throw new BadInputException(Fault.of("no-map", "only a first-person game has a map"));
    }

    /** Returns the reward. */
    double step(int action);

    int turn();

    boolean isWon();

    boolean isTerminated();

    boolean isTruncated();

    int oracleAction(Workspace workspace);

    void observe(Table observations, int row, Workspace workspace);

    void report(Table infos, int row);

    /** A picture for a person. Each kind has its own use for the size that is wanted. */
    Picture render(int width, int height, Workspace workspace);

    byte[] save();

    /** @throws BadInputException if the state is not one of that seed's game, and then changes nothing */
    void load(long seed, byte[] state);
}

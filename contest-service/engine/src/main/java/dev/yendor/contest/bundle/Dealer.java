package dev.yendor.contest.bundle;

import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contracts.game.Game;
import java.util.Optional;

/** Makes a contest's games as the services do. Only a program that links every engine can. */
@FunctionalInterface
public interface Dealer {
    /**
     * Empty if this seed gives no such game.
     *
     * @throws MismatchException if the program does not know the game, its version or its options
     */
    Optional<Game<?, ?>> deal(GameSet set, long seed);
}

package dev.yendor.contracts.game;

import java.util.List;
import java.util.Optional;

/**
 * The one description of a game. The catalogue, stored games, contests, the verifier and the Python environments all read
 * it, so none of them names a game. An engine offers its types through a {@link GameProvider}.
 */
public interface GameType {
    /** The code of the fault with which {@link #deal} says that the options are valid, but this seed gives no game. */
    String NO_GAME = "no-such-world";

    /** One word in lower case, which is also the {@link Game#name} of every game that it deals. */
    String name();

    /** All that a player needs to know, as text. The first sentence gives the goal. */
    String rules();

    /** Those of its own. The seed, the generator's version and the turn limit are common to all games. */
    default List<GameOption> options() {
        return List.of();
    }

    /** False for a game that its options alone make, which has neither seeds nor versions. */
    default boolean isSeeded() {
        return true;
    }

    /** Versions count from 1. A change to what any seed deals takes a new one, and {@link #deal} keeps the old. */
    default int newestVersion() {
        return 1;
    }

    /** Whether it is seen as a picture. */
    default boolean isFirstPerson() {
        return false;
    }

    /**
     * Makes the same game from the same arguments, in every release. Callers go through {@link GameGenerator}, which has
     * checked the options and the version.
     *
     * @throws BadInputException if the options do not fit together, or with {@link #NO_GAME}
     */
    Game<?, ?> deal(long seed, OptionValues options, int version, Supervisor supervisor);

    /** The reverse of {@link Game#setup}. */
    Game<?, ?> restore(String setup);

    /** Its actions, and how a state becomes an array. A first-person game has none, since its array is its picture. */
    Optional<Encoding> encoding(OptionValues options);
}

package dev.yendor.contracts.game;

import dev.yendor.contracts.input.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game with its options and its generator's version chosen, so that only the seed is left open. */
public record GameGenerator(GameType type, OptionValues options, int version) {
    public static final String VERSION = "generatorVersion";

    /**
     * @param given the game's own options and, unless the newest is wanted, {@link #VERSION}
     * @throws BadInputException naming the option that is wrong
     */
    public static GameGenerator of(GameType type, Map<String, ? extends @Nullable Object> given) {
        return of(type, given, List.of());
    }

    /** @param others further options that the caller has for itself, and will read from {@link #options} */
    public static GameGenerator of(
            GameType type, Map<String, ? extends @Nullable Object> given, List<GameOption> others) {
        var version =
                GameOption.integer(VERSION, 1, type.newestVersion(), type.newestVersion(), "The generator's version.");
        List<GameOption> known = new ArrayList<>(type.options());
        known.addAll(others);
        if (type.isSeeded()) {
            known.add(version);
        }
        OptionValues options = OptionValues.check(type.name(), known, given);
        return new GameGenerator(type, options, options.integer(version));
    }

    public Game<?, ?> deal(long seed) {
        return deal(seed, Supervisor.NONE);
    }

    public Game<?, ?> deal(long seed, Supervisor supervisor) {
        return type.deal(seed, options, version, supervisor);
    }

    /** Empty if the options are valid, but this seed gives no game that fits them. */
    public Optional<Game<?, ?>> tryDeal(long seed, Supervisor supervisor) {
        try {
            return Optional.of(deal(seed, supervisor));
        } catch (BadInputException refusal) {
            if (refusal.faults().get(0).code().equals(GameType.NO_GAME)) {
                return Optional.empty();
            }
            throw refusal;
        }
    }
}

package dev.yendor.store.journal;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Settings;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** The bounds on stored games. */
@Singleton
public final class GameLimits {
    private static final String COMMANDS = "yendor.limits.commands";
    private static final String GAMES = "yendor.limits.games";
    private static final String TURNS = "yendor.limits.turns";

    private final int commands;
    private final int games;
    private final int turns;

    public GameLimits(
            @ConfigProperty(name = COMMANDS, defaultValue = "10000") int commands,
            @ConfigProperty(name = GAMES, defaultValue = "1000000") int games,
            @ConfigProperty(name = TURNS, defaultValue = "10000000") int turns) {
        this.commands = Settings.within(COMMANDS, commands, 1, 1_000_000);
        this.games = Settings.within(GAMES, games, 1, 1_000_000_000);
        this.turns = Settings.within(TURNS, turns, 1, 1_000_000_000);
    }

    public void checkCommands(List<String> request) {
        if (request.size() > commands) {
            throw exceeded("commands", "too-many-commands", "A request", commands + " commands", COMMANDS);
        }
    }

    void checkGames(int count) {
        if (count > games) {
            throw exceeded(null, "too-many-games", "An owner", games + " games", GAMES);
        }
    }

    void checkTurn(int turn) {
        if (turn > turns) {
            throw exceeded("commands", "too-many-turns", "A game", turns + " turns", TURNS);
        }
    }

    private static BadInputException exceeded(
            @Nullable String field, String code, String what, String most, String setting) {
        return new BadInputException(
                new Fault(code, what + " may have at most " + most + " (" + setting + ").", null, null, field));
    }
}

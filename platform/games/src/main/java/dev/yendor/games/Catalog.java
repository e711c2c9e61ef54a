package dev.yendor.games;

import dev.yendor.catalog.GameDescription;
import dev.yendor.contracts.game.GameType;
import dev.yendor.contracts.service.Service;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes a {@link GameType} to clients. */
public final class Catalog {
    private Catalog() {}

    /** @param request the body that starts the game at its service, and {@code optionsField} the object in it for options */
    public static GameDescription describe(
            GameType type, Service service, Map<String, String> request, @Nullable String optionsField) {
        return new GameDescription(
                type.name(),
                service.gamesPath(),
                type.rules(),
                optionsOf(type),
                request,
                optionsField,
                type.isFirstPerson());
    }

    /** Its own options, among those that are common to all games. */
    static List<GameDescription.GameOption> optionsOf(GameType type) {
        List<GameDescription.GameOption> options = new ArrayList<>();
        type.options()
                .forEach(own -> options.add(new GameDescription.GameOption(
                        own.name(), own.type().toString(), own.help(), own.minimum(), own.maximum(), own.usual())));
        options.add(GameDescription.GameOption.MAX_TURNS);
        if (type.isSeeded()) {
            options.add(0, GameDescription.GameOption.SEED);
            options.add(GameDescription.GameOption.GENERATOR_VERSION);
        }
        return options;
    }
}

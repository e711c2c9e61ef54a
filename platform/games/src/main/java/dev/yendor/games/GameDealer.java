package dev.yendor.games;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.GameGenerator;
import dev.yendor.contracts.game.GameType;
import dev.yendor.contracts.game.GameTypes;
import dev.yendor.contracts.game.OptionValues;
import dev.yendor.contracts.game.Seeds;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Call;
import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Deals a service's games for a request, on the processors that owners share. */
@Singleton
public final class GameDealer {
    private final GameTypes types;
    private final SearchRunner searches;
    private final Call call;

    GameDealer(GameTypes types, SearchRunner searches, Call call) {
        this.types = types;
        this.searches = searches;
        this.call = call;
    }

    public GameTypes types() {
        return types;
    }

    /**
     * @param seed null asks for a fresh one
     * @param version null asks for the newest
     * @param fields the request's other fields, which must be the game's own options
     */
    public Deal deal(
            GameType type, @Nullable Long seed, @Nullable Integer version, @Nullable Map<String, Object> fields) {
        Map<String, @Nullable Object> options = new LinkedHashMap<>(requireNonNullElse(fields, Map.of()));
        options.put(GameGenerator.VERSION, version);
        if (!type.isSeeded()) {
            options.put("seed", seed);
        }
        GameGenerator generator = generator(type, options);
        long dealt = Seeds.orFresh(seed);
        Game<?, ?> game = searches.run(Requester.of(call), supervisor -> generator.deal(dealt, supervisor));
        return type.isSeeded() ? new Deal(game, dealt, generator.version()) : Deal.of(game);
    }

    /** In a request an option is a field, so one that is unknown has the codes that the API gives to such fields. */
    private GameGenerator generator(GameType type, Map<String, @Nullable Object> options) {
        try {
            return GameGenerator.of(type, options);
        } catch (BadInputException refusal) {
            Fault fault = refusal.faults().get(0);
            if (!fault.code().equals(OptionValues.UNKNOWN)) {
                throw refusal;
            }
            String field = requireNonNull(fault.field());
            boolean isAnothers = types.all().stream()
                    .flatMap(other -> Catalog.optionsOf(other).stream())
                    .anyMatch(option -> option.name().equals(field));
            throw new BadInputException(Fault.in(field, isAnothers ? "wrong-mode" : "unknown-field", fault.message()));
        }
    }
}

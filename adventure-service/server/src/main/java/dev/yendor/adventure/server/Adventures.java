package dev.yendor.adventure.server;

import dev.yendor.adventure.Adventure;
import dev.yendor.adventure.AdventureType;
import dev.yendor.adventure.generator.GeneratedWorld;
import dev.yendor.adventure.generator.Wish;
import dev.yendor.adventure.generator.WorldGenerator;
import dev.yendor.adventure.world.WorldPlan;
import dev.yendor.contracts.game.GameTypes;
import dev.yendor.contracts.game.Seeds;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.games.Requester;
import dev.yendor.games.SearchRunner;
import dev.yendor.http.Call;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** Makes adventures from what a request holds. */
@Singleton
final class Adventures {
    static final String EXAMPLE_WORLD =
            "{\"rooms\": [\"YZ\", \"\", \"\", \"\", \"\", \"\", \"\", \"\", \"\", \"\"], \"recipes\": [\"YZJ\"], \"capacity\": 2}";

    private final int solverLimit;
    private final SearchRunner searches;

    Adventures(AdventureLimits limits, SearchRunner searches) {
        this.solverLimit = limits.solverStates();
        this.searches = searches;
    }

    /** The adventure in a request's {@code world}. */
    Adventure in(WorldPlan world) {
        return new Adventure(BadInputException.under("world", world::check), solverLimit);
    }

    GeneratedWorld generate(Wish wish, Call call) {
        return searches.run(
                Requester.of(call),
                supervisor -> WorldGenerator.generate(Seeds.orFresh(wish.seed()), wish, supervisor));
    }

    @Produces
    @Singleton
    GameTypes types() {
        return GameTypes.installed().with(new AdventureType(solverLimit));
    }
}

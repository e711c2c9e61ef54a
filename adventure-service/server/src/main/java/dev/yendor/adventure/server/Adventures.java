package dev.yendor.adventure.server;

import dev.yendor.adventure.Adventure;
import dev.yendor.adventure.generator.GeneratedWorld;
import dev.yendor.adventure.generator.Wish;
import dev.yendor.adventure.generator.WorldGenerator;
import dev.yendor.adventure.solver.Solver;
import dev.yendor.adventure.world.WorldPlan;
import dev.yendor.contracts.game.Seeds;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.http.Settings;
import dev.yendor.store.journal.Rulebook;
import dev.yendor.store.journal.Searches;
import jakarta.inject.Singleton;
import java.util.function.BooleanSupplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Makes adventures from what a request or the journal holds. */
@Singleton
final class Adventures implements Rulebook {
    static final String EXAMPLE_WORLD =
            "{\"rooms\": [\"YZ\", \"\", \"\", \"\", \"\", \"\", \"\", \"\", \"\", \"\"], \"recipes\": [\"YZJ\"], \"capacity\": 2}";

    private static final String LIMIT = "yendor.limits.solver-states";

    private final int solverLimit;
    private final Searches searches;

    Adventures(
            @ConfigProperty(name = LIMIT, defaultValue = "" + Solver.DEFAULT_LIMIT) int solverLimit,
            Searches searches) {
        this.solverLimit = Settings.within(LIMIT, solverLimit, WorldGenerator.STATES_PER_SKETCH, 1_000_000_000);
        this.searches = searches;
    }

    /** The adventure in a request's {@code world}. */
    Adventure in(WorldPlan world) {
        return new Adventure(BadInputException.under("world", world::check), solverLimit);
    }

    GeneratedWorld generate(Wish wish, BooleanSupplier abandoned) {
        return searches.run(
                abandoned, supervisor -> WorldGenerator.generate(Seeds.orFresh(wish.seed()), wish, supervisor));
    }

    @Override
    public Adventure restore(String kind, String setup) {
        return Adventure.fromSetup(setup, solverLimit);
    }
}

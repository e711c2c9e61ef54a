package dev.yendor.adventure;

import dev.yendor.adventure.generator.Wish;
import dev.yendor.adventure.generator.WorldGenerator;
import dev.yendor.adventure.world.Command;
import dev.yendor.adventure.world.Items;
import dev.yendor.contracts.game.Encoding;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.GameOption;
import dev.yendor.contracts.game.GameType;
import dev.yendor.contracts.game.OptionValues;
import dev.yendor.contracts.game.Supervisor;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Describes {@link Adventure} and its hidden form.
 *
 * @param solverLimit how many states a search for a win may look at
 */
public record AdventureType(int solverLimit) implements GameType {
    private static final GameOption HIDDEN = GameOption.flag(
            "hidden", "A room's items, and the recipes written there, are unknown until it is entered.");
    private static final GameOption MIN_LENGTH = GameOption.integer(
            "minLength",
            0,
            Wish.LONGEST,
            null,
            "The least that the shortest win may take: 15, unless a length is given.");
    private static final GameOption MAX_LENGTH = GameOption.integer(
            "maxLength",
            Wish.SHORTEST,
            null,
            null,
            "The most that the shortest win may take: 30, unless a length is given.");
    private static final GameOption RECIPE_DEPTH = GameOption.integer(
            "recipeDepth", 0, Wish.DEEPEST, null, "The longest chain of recipes. By default the seed picks.");
    private static final GameOption CAPACITY = GameOption.integer(
            "capacity", 1, Items.COUNT, null, "How many items can be held. By default the seed picks.");
    private static final GameOption DECOYS = GameOption.integer(
            "decoys", 0, Wish.MOST_DECOYS, 3, "How many useless items and ruinous recipes there are.");

    @Override
    public String name() {
        return Adventure.NAME;
    }

    @Override
    public String rules() {
        return Adventure.RULES;
    }

    @Override
    public List<GameOption> options() {
        return List.of(HIDDEN, MIN_LENGTH, MAX_LENGTH, RECIPE_DEPTH, CAPACITY, DECOYS);
    }

    @Override
    public int newestVersion() {
        return WorldGenerator.VERSION;
    }

    @Override
    public Game<?, Command> deal(long seed, OptionValues options, int version, Supervisor supervisor) {
        var wish = new Wish(
                seed,
                options.given(MIN_LENGTH),
                options.given(MAX_LENGTH),
                options.given(RECIPE_DEPTH),
                options.given(CAPACITY),
                options.given(DECOYS),
                version);
        var open = new Adventure(
                WorldGenerator.generate(seed, wish, supervisor).world().check(), solverLimit);
        return options.flag(HIDDEN) ? new HiddenAdventure(open) : open;
    }

    @Override
    public Game<?, Command> restore(String setup) {
        return HiddenAdventure.eitherFromSetup(setup, solverLimit);
    }

    @Override
    public Optional<Encoding> encoding(OptionValues options) {
        List<?> chosen = Stream.of(MIN_LENGTH, MAX_LENGTH, RECIPE_DEPTH, CAPACITY, DECOYS)
                .map(options::given)
                .toList();
        return Optional.of(ItemTable.encoding("with the options " + chosen + (options.flag(HIDDEN) ? ", hidden" : "")));
    }
}

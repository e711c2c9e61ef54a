package dev.yendor.adventure.server;

import dev.yendor.adventure.generator.Wish;
import dev.yendor.catalog.GameDescription.GameOption;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A {@link Wish} for a stored game's world, and how much of it the player is to see. */
public record AdventureWish(
        @Nullable Long seed,
        @Nullable Integer minLength,
        @Nullable Integer maxLength,
        @Nullable Integer recipeDepth,
        @Nullable Integer capacity,
        @Nullable Integer decoys,
        @Nullable Integer generatorVersion,
        @Schema(description = HIDDEN) boolean hidden) {

    private static final String HIDDEN =
            "A room's items, and the recipes written there, are unknown until it is entered.";

    static final List<GameOption> OPTIONS = List.of(
            GameOption.SEED,
            new GameOption("hidden", "boolean", HIDDEN, null, null, null),
            GameOption.integer("minLength", "The least that the shortest win may take, up to 50. Default: 15."),
            GameOption.integer("maxLength", "The most that it may take. Default: 30."),
            GameOption.integer("recipeDepth", "The longest chain of recipes, 0 to 8."),
            GameOption.integer("capacity", "How many items can be held, 1 to 26."),
            GameOption.integer("decoys", "Useless items and ruinous recipes, 0 to 10. Default: 3."),
            GameOption.MAX_TURNS,
            GameOption.GENERATOR_VERSION);

    Wish forWorld() {
        return new Wish(seed, minLength, maxLength, recipeDepth, capacity, decoys, generatorVersion);
    }
}

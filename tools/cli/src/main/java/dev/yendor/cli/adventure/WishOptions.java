package dev.yendor.cli.adventure;

import dev.yendor.adventure.generator.GeneratedWorld;
import dev.yendor.adventure.generator.Wish;
import dev.yendor.adventure.generator.WorldGenerator;
import dev.yendor.contracts.game.Seeds;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The generator's controls. */
final class WishOptions {
    @Option(names = "--seed", paramLabel = "N", description = "The same seed and options give the same world.")
    @Nullable
    Long seed;

    @Option(
            names = "--min-length",
            paramLabel = "N",
            description = "The least the shortest win may take (default: 15).")
    @Nullable
    Integer minLength;

    @Option(names = "--max-length", paramLabel = "N", description = "The most it may take (default: 30).")
    @Nullable
    Integer maxLength;

    @Option(names = "--recipe-depth", paramLabel = "N", description = "The longest chain of recipes, 0 to 8.")
    @Nullable
    Integer recipeDepth;

    @Option(names = "--capacity", paramLabel = "N", description = "How many items can be held, 1 to 26.")
    @Nullable
    Integer capacity;

    @Option(names = "--decoys", paramLabel = "N", description = "Useless items and recipes, 0 to 10 (default: 3).")
    @Nullable
    Integer decoys;

    @Option(names = "--generator-version", paramLabel = "N", description = "Default: the newest.")
    @Nullable
    Integer generatorVersion;

    boolean anyGiven() {
        return !wish().equals(new WishOptions().wish());
    }

    GeneratedWorld generate() {
        return WorldGenerator.generate(Seeds.orFresh(seed), wish());
    }

    private Wish wish() {
        return new Wish(seed, minLength, maxLength, recipeDepth, capacity, decoys, generatorVersion);
    }
}

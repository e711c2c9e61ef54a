package dev.yendor.adventure.generator;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.adventure.world.Items;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a generated world should be like. Every part is optional.
 *
 * @param seed absent means that the caller picks one
 * @param minLength the least that the shortest win may take; with {@code maxLength}, 15 to 30 by default
 * @param recipeDepth the longest chain of recipes that the win needs; by default the seed picks up to 3
 * @param capacity by default the seed picks 2 to 4
 * @param decoys how many useless items and ruinous recipes to add; 3 by default
 */
public record Wish(
        @Nullable Long seed,
        @Nullable Integer minLength,
        @Nullable Integer maxLength,
        @Nullable Integer recipeDepth,
        @Nullable Integer capacity,
        @Nullable Integer decoys,
        @Nullable Integer generatorVersion) {

    public static final int SHORTEST = 2;
    public static final int LONGEST = 50;
    public static final int DEEPEST = 8;
    public static final int MOST_DECOYS = 10;

    public static Wish ofLength(int min, int max) {
        return new Wish(null, min, max, null, null, null, null);
    }

    int shortest() {
        return minLength != null ? minLength : maxLength == null ? 15 : Math.min(15, maxLength / 2);
    }

    int longest() {
        return maxLength != null ? maxLength : Math.max(30, shortest() + 10);
    }

    void check() {
        List<Fault> faults = Stream.of(
                        outside("minLength", minLength, 0, LONGEST),
                        outside("maxLength", maxLength, Math.max(SHORTEST, shortest()), Integer.MAX_VALUE),
                        outside("recipeDepth", recipeDepth, 0, DEEPEST),
                        outside("capacity", capacity, requireNonNullElse(recipeDepth, 0) > 0 ? 2 : 1, Items.COUNT),
                        outside("decoys", decoys, 0, MOST_DECOYS),
                        outside("generatorVersion", generatorVersion, 1, WorldGenerator.VERSION))
                .flatMap(Optional::stream)
                .toList();
        if (!faults.isEmpty()) {
            throw new BadInputException(faults);
        }
    }

    private static Optional<Fault> outside(String field, @Nullable Integer value, int low, int high) {
        if (value == null || value >= low && value <= high) {
            return Optional.empty();
        }
        String bound = value < low ? "at least " + low : "at most " + high;
        return Optional.of(Fault.in(field, "out-of-range", "must be " + bound + ", not " + value));
    }
}

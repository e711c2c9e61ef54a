package dev.yendor.render.generate;

import org.jspecify.annotations.Nullable;

/**
 * What to generate. The seed chooses whatever is absent.
 *
 * @param width of the map in cells, as is {@code height}
 * @param sprites how many to place, if there is room
 */
public record Recipe(
        long seed,
        @Nullable Integer width,
        @Nullable Integer height,
        @Nullable Integer sprites,
        @Nullable Style style) {

    public enum Style {
        MAZE,
        ROOMS,
        CAVES
    }

    public Recipe(long seed) {
        this(seed, null, null, null, null);
    }
}

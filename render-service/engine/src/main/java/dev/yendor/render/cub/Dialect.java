package dev.yendor.render.cub;

import java.util.Locale;

/** The three forms of a {@code .cub} file. */
public enum Dialect {
    /** Has a size and sprites, and needs all eight elements. */
    CLASSIC,
    /** Has walls only. */
    MODERN,
    /** May have everything that a game needs. */
    BONUS;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package dev.yendor.render.raycast;

import java.util.Locale;

/** What the pixels of a frame say. */
public enum Layer {
    COLOR,
    /** The distance along the view axis, in 1/256 cell, capped at 65,535. */
    DEPTH,
    /** The ordinal of a {@link Label}. */
    LABELS,
    /** The number of the thing that is seen, which it has in every frame of its scene; 0 where there is none. */
    INSTANCES,
    /** The whole level from above, stretched to the frame: the ordinal of each cell's {@link Label}. */
    MAP;

    private static final int UNITS_A_CELL = 256;
    private static final int FARTHEST = 0xffff;

    /** The value, in any layer but colour, of a surface that belongs to no numbered thing. */
    int valueOf(double distance, int label) {
        return this == INSTANCES ? 0 : this == LABELS ? label : (int) Math.min(FARTHEST, distance * UNITS_A_CELL + 0.5);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package dev.yendor.intcode.scaffold;

import java.util.Locale;

/** How a scaffold's solving, or the trial of somebody's routines, ended. */
public enum Outcome {
    SOLVED,
    /** It is proved that no routines visit every cell. */
    UNSOLVABLE,
    /** The solver did all the work that it may, and neither found routines nor ruled them out. */
    LIMIT,
    /** The given routines leave the scaffold. */
    FELL,
    /** The given routines miss some of it. */
    INCOMPLETE;

    /** The name that users see. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package dev.yendor.rogue.quest;

import dev.yendor.rogue.grid.Move;
import dev.yendor.rogue.grid.Square;
import java.util.BitSet;

/**
 * The field of view, by symmetric shadowcasting: one floor square sees another exactly when that one sees it.
 *
 * <p>Each quarter of the view is scanned in rows that move away from the eye, between two slopes that walls narrow.
 * Floor is lit if its centre is between the slopes, and a wall if any of it is. Slopes are exact fractions, because
 * rounding would break the symmetry.
 */
final class Sight {
    private final Level level;
    private final Square eye;
    private final Move facing;
    private final BitSet lit;

    /** Columns across for each row away; {@code run} is positive. */
    private record Slope(int rise, int run) {
        /** Through the near-side edge of a square, half a column before its centre. */
        static Slope before(int column, int depth) {
            return new Slope(2 * column - 1, 2 * depth);
        }
    }

    private Sight(Level level, Square eye, Move facing, BitSet lit) {
        this.level = level;
        this.eye = eye;
        this.facing = facing;
        this.lit = lit;
    }

    /** The squares in view, by {@link Level#index}. */
    static BitSet from(Level level, Square eye) {
        var lit = new BitSet();
        lit.set(level.index(eye));
        for (Move facing : Move.STRAIGHT) {
            new Sight(level, eye, facing, lit).scan(1, new Slope(-1, 1), new Slope(1, 1));
        }
        return lit;
    }

    private void scan(int depth, Slope start, Slope end) {
        // The columns that the slopes touch: depth times slope, rounded, with a half going inwards.
        int first = Math.floorDiv(2 * depth * start.rise + start.run, 2 * start.run);
        int last = -Math.floorDiv(end.run - 2 * depth * end.rise, 2 * end.run);
        boolean inGap = false;
        for (int column = first; column <= last; column++) {
            int x = eye.x() + (facing.dx() == 0 ? column : facing.dx() * depth);
            int y = eye.y() + (facing.dy() == 0 ? column : facing.dy() * depth);
            boolean wall = level.isWall(x, y);
            if (wall || column * start.run >= depth * start.rise && column * end.run <= depth * end.rise) {
                lit.set(y * level.width() + x);
            }
            if (wall && inGap) {
                scan(depth + 1, start, Slope.before(column, depth));
            } else if (!wall && !inGap && column > first) {
                start = Slope.before(column, depth);
            }
            inGap = !wall;
        }
        if (inGap) {
            scan(depth + 1, start, end);
        }
    }
}

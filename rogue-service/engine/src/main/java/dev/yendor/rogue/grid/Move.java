package dev.yendor.rogue.grid;

import java.util.List;
import java.util.Locale;

/** A command of any of the games. Its {@code toString} is its full word, such as {@code up-left}. */
public enum Move {
    UP(0, -1),
    DOWN(0, 1),
    LEFT(-1, 0),
    RIGHT(1, 0),
    UP_LEFT(-1, -1),
    UP_RIGHT(1, -1),
    DOWN_LEFT(-1, 1),
    DOWN_RIGHT(1, 1),
    DESCEND(0, 0),
    ASCEND(0, 0);

    public static final List<Move> STRAIGHT = List.of(UP, DOWN, LEFT, RIGHT);

    private final int dx;
    private final int dy;
    private final String word = name().toLowerCase(Locale.ROOT).replace('_', '-');

    Move(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    @Override
    public String toString() {
        return word;
    }
}

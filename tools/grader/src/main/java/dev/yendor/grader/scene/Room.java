package dev.yendor.grader.scene;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A rectangular map with the start in its middle. Places are counted in cells east and south of the start. */
public final class Room {
    private final char[][] rows;
    private final int halfWidth;
    private final int halfDepth;

    /** The outer walls stand these many cells from the start, so their faces are half a cell nearer. */
    public Room(int halfWidth, int halfDepth, char start) {
        this.halfWidth = halfWidth;
        this.halfDepth = halfDepth;
        rows = new char[2 * halfDepth + 1][];
        Arrays.setAll(
                rows,
                y -> ("1" + (y % (2 * halfDepth) == 0 ? "1" : "0").repeat(2 * halfWidth - 1) + "1").toCharArray());
        put(0, 0, start);
    }

    public Room put(int east, int south, char symbol) {
        rows[halfDepth + south][halfWidth + east] = symbol;
        return this;
    }

    @Override
    public String toString() {
        return Stream.of(rows).map(row -> new String(row) + "\n").collect(Collectors.joining());
    }
}

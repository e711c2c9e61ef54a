package dev.yendor.render.cub;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A closed map: no floor touches void or the edge. A cell is known by its coordinates or by its index, which is
 * {@code y * width + x}.
 */
public final class Grid {
    /** Map characters are ASCII. */
    public static final int SYMBOLS = 128;

    private static final double CORNER = 1e-9;

    private final int width;
    private final int height;
    private final byte[] symbols;
    private final Tile[] legend;
    private final int things;

    Grid(int width, int height, byte[] symbols, Tile[] legend) {
        this.width = width;
        this.height = height;
        this.symbols = symbols;
        this.legend = legend;
        things = (int) IntStream.range(0, symbols.length)
                .filter(cell -> kind(cell).isThing())
                .count();
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int cells() {
        return symbols.length;
    }

    /** How many cells hold a thing. */
    public int things() {
        return things;
    }

    /** The cell that holds a point of the map. */
    public int cell(double x, double y) {
        return (int) y * width + (int) x;
    }

    public double centreX(int cell) {
        return cell % width + 0.5;
    }

    public double centreY(int cell) {
        return Math.floorDiv(cell, width) + 0.5;
    }

    /** The cell to the north, east, south or west, for {@code side} 0 to 3. */
    public int neighbour(int cell, int side) {
        return cell + (side % 2 == 0 ? (side - 1) * width : 2 - side);
    }

    public int symbol(int cell) {
        return symbols[cell];
    }

    public Tile tileOf(int symbol) {
        return legend[symbol];
    }

    public Tile tile(int cell) {
        return legend[symbols[cell]];
    }

    public Tile.Kind kind(int cell) {
        return tile(cell).kind();
    }

    /** What is at a point, which may be anywhere. */
    public Tile.Kind kindAt(double x, double y) {
        return x >= 0 && x < width && y >= 0 && y < height ? kind(cell(x, y)) : Tile.Kind.VOID;
    }

    /** Whether the cell has walls to its east and west. */
    public boolean isFramedAcross(int cell) {
        return kind(cell - 1) == Tile.Kind.WALL && kind(cell + 1) == Tile.Kind.WALL;
    }

    /** Whether the cell has walls to its north and south. */
    public boolean isFramedAlong(int cell) {
        return kind(cell - width) == Tile.Kind.WALL && kind(cell + width) == Tile.Kind.WALL;
    }

    /** Whether a camera can move in a straight line between two points. */
    public boolean isClear(double fromX, double fromY, double toX, double toY) {
        return isClear(fromX, fromY, toX, toY, cell -> kind(cell).isPassable());
    }

    /**
     * Whether the line between two points of the map enters only open cells. It may graze one corner, but not pass
     * between two that touch.
     */
    public boolean isClear(double fromX, double fromY, double toX, double toY, IntPredicate open) {
        int x = (int) fromX;
        int y = (int) fromY;
        while (x != (int) toX || y != (int) toY) {
            double untilX = crossing(x, fromX, toX);
            double untilY = crossing(y, fromY, toY);
            int nextX = untilX <= untilY + CORNER ? x + (toX > fromX ? 1 : -1) : x;
            int nextY = untilY <= untilX + CORNER ? y + (toY > fromY ? 1 : -1) : y;
            boolean squeezed = nextX != x && nextY != y && !open.test(cell(nextX, y)) && !open.test(cell(x, nextY));
            if (squeezed || !open.test(cell(nextX, nextY))) {
                return false;
            }
            x = nextX;
            y = nextY;
        }
        return true;
    }

    /** The part of the way at which a line leaves row or column {@code index}. */
    private static double crossing(int index, double from, double to) {
        return index == (int) to ? Double.POSITIVE_INFINITY : (index + (to > from ? 1 : 0) - from) / (to - from);
    }
}

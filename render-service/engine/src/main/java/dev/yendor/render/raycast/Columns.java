package dev.yendor.render.raycast;

/**
 * What each screen column's ray hit, as parallel arrays that a vector can load. In rows {@code top} up to {@code bottom}
 * a column shows texel {@code base + ((start + row * step) >>> shift)}; the sum may wrap in the other rows.
 */
final class Columns {
    static final int BYTES_A_COLUMN = Double.BYTES + 10 * Integer.BYTES;

    final double[] distance;
    final int[] top;
    final int[] bottom;
    final int[] base;
    final int[] start;
    final int[] step;
    final int[] shift;
    /** Over this many rows, a column moves on by one texel at most. */
    final int[] stretch;

    final int[] light;
    final int[] haze;

    /** Stands in for the texels in the depth and labels layers, with one for each column. */
    final int[] values;

    Columns(int width) {
        distance = new double[width];
        top = new int[width];
        bottom = new int[width];
        base = new int[width];
        start = new int[width];
        step = new int[width];
        shift = new int[width];
        stretch = new int[width];
        light = new int[width];
        haze = new int[width];
        values = new int[width];
    }
}

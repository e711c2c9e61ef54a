package dev.yendor.render.raycast;

import dev.yendor.render.texture.Picture;

/**
 * The loops that touch every pixel. {@code light} scales a colour, with 256 leaving it as it is, and {@code haze} is then
 * added. Row {@code y} of {@code pixels} starts at {@code origin + y * width}.
 */
interface Kernel {
    /** Follows the rays, and comes before a frame's walls. */
    default void aim(Columns columns, int width) {}

    /** Draws the walls' part of rows {@code from} up to {@code to}, over what is there. */
    void walls(Columns columns, int[] texels, boolean shaded, int from, int to, int[] pixels, int origin, int width);

    /** Draws columns {@code from} up to {@code to} of the row of a floor or ceiling that starts at {@code at}. */
    void plane(Picture picture, Sweep sweep, int[] pixels, int at, int from, int to);

    /**
     * Sets {@code line[x]} to texel {@code row + across[x]}, shaded and opaque; or to 0 if that is transparent or
     * {@code across[x]} is negative.
     */
    void sample(int[] texels, int row, int[] across, int light, int haze, int[] line, int from, int to);

    /** Copies what is not 0 in {@code line} to the row at {@code at}. */
    void overlay(int[] line, int from, int to, int[] pixels, int at);

    /** A straight line over a repeating texture, in fractions of it that have 32 bits, and the light along it. */
    final class Sweep {
        int u;
        int v;
        int uStep;
        int vStep;
        int light;
        int haze;
    }
}

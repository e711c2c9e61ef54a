package dev.yendor.contracts.stage;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place and a walk through it. Positions are in cells, with {@code x} growing east and {@code y} south, so the middle
 * of the top-left cell is (0.5, 0.5). The renderer checks a stage, and decides its pace and its pictures.
 *
 * @param look the style of the walls, floor and ceiling: {@code dungeon}, {@code manor} or {@code station}
 * @param grid rows of {@code #} for wall and {@code .} for floor; no floor touches the edge
 * @param path where the camera goes; the straight line between two steps crosses no wall, unless the second is a cut
 */
public record Stage(String look, List<String> grid, List<Prop> props, List<Step> path) {

    /**
     * A thing that stands on the floor.
     *
     * @param shape {@code key}, {@code gem}, {@code amulet}, {@code sign}, {@code stairs-up}, {@code stairs-down}, {@code
     *     beacon} or {@code dust}
     * @param text up to two letters or digits written on it, which also choose its colour
     * @param from the index of the step at which it appears; absent means from the start
     * @param until the index of the step at which it vanishes; absent means never
     */
    public record Prop(
            double x,
            double y,
            String shape,
            @Nullable String text,
            @Nullable Integer from,
            @Nullable Integer until) {}

    /**
     * A point on the walk. The camera turns towards it, then moves there.
     *
     * @param heading where to turn after arriving, in degrees clockwise from north
     * @param cut jump here instead of walking
     */
    public record Step(double x, double y, @Nullable Double heading, boolean cut) {}
}

package dev.yendor.grader.picture;

import dev.yendor.render.texture.Picture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** How tall the coloured walls stand in each column of a picture. */
public final class WallHeights {
    /** A pillar stands at least this many times as tall as the wall beside it. */
    private static final double STEP = 1.2;

    private static final int SMOOTHING = 3;

    private final int[] heights;

    /** The columns of something that stands before the far wall, as parts of the picture's width. */
    public record Pillar(double left, double right) {
        public double middle() {
            return (left + right) / 2;
        }
    }

    public WallHeights(Picture shown) {
        Picture picture = Backdrop.greyed(shown);
        int[] raw = IntStream.range(0, picture.width())
                .map(x -> reach(picture, x, -1) + reach(picture, x, 1))
                .toArray();
        // A median takes out a crosshair's upright, and the odd ray that slips between two walls.
        heights = IntStream.range(0, raw.length)
                .map(x -> median(raw, Math.max(0, x - SMOOTHING), Math.min(raw.length, x + SMOOTHING + 1)))
                .toArray();
    }

    /** How far colour goes up or down from the horizon. A short break, such as a crosshair, does not end it. */
    static int reach(Picture picture, int x, int direction) {
        int horizon = picture.height() / 2 - (direction < 0 ? 1 : 0);
        int reached = 0;
        for (int away = 0; away < picture.height() / 2 && away - reached <= picture.height() / 40; away++) {
            reached = Hue.of(picture.at(x, horizon + direction * away)).isColour() ? away + 1 : reached;
        }
        return reached;
    }

    private static int median(int[] values, int from, int to) {
        int[] sorted = Arrays.copyOfRange(values, from, to);
        Arrays.sort(sorted);
        return sorted[sorted.length / 2];
    }

    /** The usual height in pixels, between two parts of the picture's width. */
    public int height(double from, double to) {
        int first = Math.min(heights.length - 1, (int) (from * heights.length));
        return median(heights, first, Math.max(first + 1, (int) (to * heights.length)));
    }

    public int width() {
        return heights.length;
    }

    public int at(int column) {
        return heights[column];
    }

    public boolean isLike(WallHeights other) {
        return Arrays.equals(heights, other.heights);
    }

    /** Whether there is a wall nearly all the way across. */
    public boolean isWhole() {
        return IntStream.of(heights).filter(height -> height > 0).count() > 0.9 * heights.length;
    }

    /** From left to right, each stretch that begins with a step up and ends with a step down. */
    public List<Pillar> pillars() {
        List<Pillar> pillars = new ArrayList<>();
        for (int x = 1, start = -1; x < heights.length; x++) {
            if (isStep(heights[x - 1], heights[x])) {
                start = start < 0 ? x : start;
            } else if (isStep(heights[x], heights[x - 1]) && start >= 0) {
                pillars.add(new Pillar(start / (double) heights.length, x / (double) heights.length));
                start = -1;
            }
        }
        return pillars;
    }

    private static boolean isStep(int low, int high) {
        return low > 0 && high > STEP * low && high - low > 2;
    }
}

package dev.yendor.grader.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A colour with its brightness taken out. The three bits of its ordinal say whether red, green and blue are strong. */
enum Hue {
    BLACK,
    BLUE,
    GREEN,
    CYAN,
    RED,
    MAGENTA,
    YELLOW,
    GREY;

    private static final Hue[] ALL = values();
    private static final int DARKEST = 8;

    static Hue of(int color) {
        int most = brightness(color);
        int bits = 0;
        for (int channel = 0; channel < 3; channel++) {
            bits = bits << 1 | (2 * channel(color, channel) > most ? 1 : 0);
        }
        return most < DARKEST ? BLACK : ALL[bits];
    }

    /** Red, green or blue, for 0 to 2. */
    static int channel(int color, int channel) {
        return color >> 16 - 8 * channel & 0xff;
    }

    /** How unlike two colours are, from 0 to 1, however each is shaded. */
    static double distance(int one, int other) {
        double most = 0;
        for (int channel = 0; channel < 3; channel++) {
            most = Math.max(most, Math.abs(share(one, channel) - share(other, channel)));
        }
        return most;
    }

    private static double share(int color, int channel) {
        return channel(color, channel) / (double) Math.max(DARKEST, brightness(color));
    }

    private static int brightness(int color) {
        return Math.max(channel(color, 0), Math.max(channel(color, 1), channel(color, 2)));
    }

    /** The hues met along a line of pixels, without those that last fewer than {@code shortest}. */
    static List<Hue> runs(IntStream line, int shortest) {
        List<Hue> runs = new ArrayList<>();
        Hue[] hues = line.mapToObj(Hue::of).toArray(Hue[]::new);
        for (int start = 0, end = 1; end <= hues.length; end++) {
            if (end == hues.length || hues[end] != hues[start]) {
                if (end - start >= shortest && (runs.isEmpty() || runs.get(runs.size() - 1) != hues[start])) {
                    runs.add(hues[start]);
                }
                start = end;
            }
        }
        return runs;
    }

    boolean isColour() {
        return this != BLACK && this != GREY;
    }

    boolean isPrimary() {
        return Integer.bitCount(ordinal()) == 1;
    }
}

package dev.yendor.render.art;

import static java.util.Objects.requireNonNull;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.texture.Picture;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The things that stand on a stage. */
public final class Props {
    private static final int INK = 0x181410;
    private static final int STONE = 0x9a9ca4;
    private static final double GOLDEN_ANGLE = 137.5;
    private static final Map<String, Artist> SHAPES = new TreeMap<>(Map.of(
            "key", (sketch, color) -> Treasure.keyOf(sketch, color),
            "gem", (sketch, color) -> Treasure.gemOf(sketch, color),
            "amulet", (sketch, color) -> Treasure.amulet(sketch, 0),
            "sign", Props::sign,
            "stairs-up", Props::stairsUp,
            "stairs-down", Props::stairsDown,
            "beacon", Props::beacon,
            "dust", Props::dust));

    private interface Artist {
        void paint(Sketch sketch, int color);
    }

    private Props() {}

    public static Set<String> shapes() {
        return Collections.unmodifiableSet(SHAPES.keySet());
    }

    /** The colour that a text chooses. A digit has that of the letter in its place: 0 and A, 1 and B. */
    public static int color(String text) {
        int number = text.chars()
                .reduce(0, (sum, mark) -> 37 * sum + Math.max(0, Character.digit(mark, 36) - (mark > '9' ? 10 : 0)));
        return text.isEmpty() ? Treasure.GOLD : Colors.mix(Colors.hue(GOLDEN_ANGLE * number % 360), 0xffffff, 0.15);
    }

    /** @param text empty, or up to two letters or digits */
    public static Picture paint(String shape, String text) {
        int color = color(text);
        return Sketch.strip(1, (sketch, frame) -> {
            requireNonNull(SHAPES.get(shape), shape).paint(sketch, color);
            if (shape.equals("sign")) {
                sketch.text(text, 32, 27, 1.5, INK);
            } else if (!text.isEmpty()) {
                double y = shape.equals("key") || shape.equals("gem") ? 30.5 : 12;
                double wide = 3.5 + 3 * text.length();
                sketch.ball(32, y, wide + 1, 7.5, color)
                        .disc(32, y, wide - 0.5, 6, 0xfaf6ea)
                        .text(text, 32, y, 1, INK);
            }
        });
    }

    private static void sign(Sketch sketch, int color) {
        sketch.column(32, 34, 1.2, 29, 0x8a7048).ball(32, 63.5, 6, 2, 0x8a7048);
        sketch.box(21, 18, 22, 18, Colors.scale(color, 0.55))
                .box(22.5, 19.5, 19, 15, Colors.mix(color, 0xffffff, 0.45));
    }

    private static void stairsUp(Sketch sketch, int color) {
        for (int step = 9; step >= 0; step--) {
            double half = 22 - 1.2 * step;
            double top = 57 - 7.4 * step + 0.12 * step * step;
            int lit = Colors.mix(STONE, 0xfff2c8, step / 10.0);
            sketch.box(32 - half, top, 2 * half, 7.5, Colors.scale(lit, 0.6)).box(32 - half, top, 2 * half, 2.5, lit);
        }
        sketch.shape(0x50e070, 32, 20, 40, 30, 35, 30, 35, 39, 29, 39, 29, 30, 24, 30);
    }

    private static void stairsDown(Sketch sketch, int color) {
        sketch.ball(32, 26, 23, 22, STONE)
                .column(32, 26, 23, 38, STONE)
                .disc(32, 27, 17, 17, 0x07070c)
                .box(15, 27, 34, 37, 0x07070c);
        for (int step = 0; step < 4; step++) {
            sketch.box(15 + 2 * step, 61 - 3.5 * step, 34 - 4 * step, 2.5, Colors.scale(STONE, 0.9 - 0.2 * step));
        }
        sketch.shape(0xffb040, 32, 42, 40, 32, 35, 32, 35, 23, 29, 23, 29, 32, 24, 32);
    }

    private static void beacon(Sketch sketch, int color) {
        sketch.column(32, 36, 1.5, 26, 0x9aa6b4)
                .column(32, 60, 5, 4, 0x59636f)
                .glow(32, 29, 4.5, 6.5, Colors.mix(color, 0xff5010, 0.5));
        sketch.column(32, 34, 4, 3, 0x59636f).column(32, 21.5, 3, 2, 0x59636f);
    }

    private static void dust(Sketch sketch, int color) {
        var random = new SplitMix64(2);
        for (int i = 0; i < 30; i++) {
            double east = 12 * (2 * random.nextDouble() - 1);
            double y = 63 - random.nextDouble() * (9 - 0.65 * Math.abs(east));
            sketch.ball(32 + east, y, 2.6, 2, Colors.mix(0xb8a888, color, 0.3 * random.nextDouble()));
        }
    }
}

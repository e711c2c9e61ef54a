package dev.yendor.render.art;

import dev.yendor.render.texture.Picture;
import java.util.DoubleSummaryStatistics;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** Paints one frame of a sprite from shaded shapes, on a square of 64 units with the floor at the bottom. */
final class Sketch {
    static final int SIDE = 128;

    private static final double TEXELS_A_UNIT = SIDE / 64.0;
    private static final int OUTLINE = 0xff140e0c;

    private final int[] pixels = new int[SIDE * SIDE];
    private double lift;

    /** The colour at a point, or 0 to leave it. */
    private interface Ink {
        int at(double x, double y);
    }

    /** A strip of frames, each painted by the artist from its number and then outlined. */
    static Picture strip(int frames, ObjIntConsumer<Sketch> artist) {
        var strip = new Picture(frames * SIDE, SIDE);
        for (int frame = 0; frame < frames; frame++) {
            var sketch = new Sketch();
            artist.accept(sketch, frame);
            for (int i = 0; i < SIDE * SIDE; i++) {
                strip.pixels()[i / SIDE * strip.width() + frame * SIDE + i % SIDE] =
                        sketch.outlined(i % SIDE, i / SIDE);
            }
        }
        return strip;
    }

    /** Moves all that is painted from now on up by so many units. */
    Sketch raise(double units) {
        lift += units;
        return this;
    }

    Sketch box(double left, double top, double width, double height, int color) {
        return paint(left, top, left + width, top + height, (x, y) -> color | Picture.OPAQUE);
    }

    /** An upright cylinder. */
    Sketch column(double middle, double top, double radius, double height, int color) {
        return paint(
                middle - radius, top, middle + radius, top + height, (x, y) -> lit(color, (x - middle) / radius, 0));
    }

    Sketch ball(double middleX, double middleY, double wide, double high, int color) {
        return oval(middleX, middleY, wide, high, (east, south) -> lit(color, east, south));
    }

    Sketch disc(double middleX, double middleY, double wide, double high, int color) {
        return oval(middleX, middleY, wide, high, (east, south) -> color | Picture.OPAQUE);
    }

    /** A ball of light, white-hot in the middle. */
    Sketch glow(double middleX, double middleY, double wide, double high, int color) {
        return oval(
                middleX,
                middleY,
                wide,
                high,
                (east, south) -> Colors.mix(0xfffff0, color, 1.5 * (east * east + south * south)));
    }

    Sketch ring(double middleX, double middleY, double wide, double high, double hole, int color) {
        return oval(
                middleX,
                middleY,
                wide,
                high,
                (east, south) -> east * east + south * south < hole * hole ? 0 : lit(color, 0.8 * east, 0.8 * south));
    }

    /** A cylinder with round ends, between any two points. */
    Sketch limb(double fromX, double fromY, double toX, double toY, double radius, int color) {
        double runX = toX - fromX;
        double runY = toY - fromY;
        return paint(
                Math.min(fromX, toX) - radius,
                Math.min(fromY, toY) - radius,
                Math.max(fromX, toX) + radius,
                Math.max(fromY, toY) + radius,
                (x, y) -> {
                    double along = ((x - fromX) * runX + (y - fromY) * runY) / (runX * runX + runY * runY);
                    double part = Math.max(0, Math.min(1, along));
                    double east = (x - fromX - part * runX) / radius;
                    double south = (y - fromY - part * runY) / radius;
                    return east * east + south * south <= 1 ? lit(color, east, south) : 0;
                });
    }

    /** A flat polygon, from the x and y of each corner in turn. */
    Sketch shape(int color, double... corners) {
        DoubleSummaryStatistics xs = everyOther(corners, 0);
        DoubleSummaryStatistics ys = everyOther(corners, 1);
        return paint(xs.getMin(), ys.getMin(), xs.getMax(), ys.getMax(), (x, y) -> {
            boolean inside = false;
            for (int i = 0, before = corners.length - 2; i < corners.length; before = i, i += 2) {
                double part = (y - corners[i + 1]) / (corners[before + 1] - corners[i + 1]);
                inside ^= (corners[i + 1] > y) != (corners[before + 1] > y)
                        && x < corners[i] + part * (corners[before] - corners[i]);
            }
            return inside ? color | Picture.OPAQUE : 0;
        });
    }

    private static DoubleSummaryStatistics everyOther(double[] values, int first) {
        return IntStream.range(0, values.length / 2)
                .mapToDouble(i -> values[2 * i + first])
                .summaryStatistics();
    }

    /** Centred text, with {@code dot} units to each dot. */
    Sketch text(String text, double middleX, double middleY, double dot, int color) {
        double left = middleX - Glyphs.width(text) * dot / 2;
        double top = middleY - Glyphs.HEIGHT * dot / 2;
        return paint(
                left,
                top,
                2 * middleX - left,
                2 * middleY - top,
                (x, y) -> Glyphs.isInked(text, (int) ((x - left) / dot), (int) ((y - top) / dot))
                        ? color | Picture.OPAQUE
                        : 0);
    }

    private Sketch oval(double middleX, double middleY, double wide, double high, Ink ink) {
        return paint(middleX - wide, middleY - high, middleX + wide, middleY + high, (x, y) -> {
            double east = (x - middleX) / wide;
            double south = (y - middleY) / high;
            return east * east + south * south <= 1 ? ink.at(east, south) : 0;
        });
    }

    private Sketch paint(double left, double top, double right, double bottom, Ink ink) {
        for (int row = texel(top - lift); row < texel(bottom - lift); row++) {
            for (int column = texel(left); column < texel(right); column++) {
                int color = ink.at((column + 0.5) / TEXELS_A_UNIT, (row + 0.5) / TEXELS_A_UNIT + lift);
                if (color != 0) {
                    pixels[row * SIDE + column] = color;
                }
            }
        }
        return this;
    }

    private static int texel(double units) {
        return Math.max(0, Math.min(SIDE, (int) Math.round(units * TEXELS_A_UNIT)));
    }

    /** A point of a sphere, lit from the top left in a few steps of tone. */
    private static int lit(int color, double east, double south) {
        double facing = Math.sqrt(Math.max(0, 1 - east * east - south * south));
        double light = Math.max(0, 0.75 * facing - 0.45 * east - 0.48 * south);
        return Colors.scale(color, 0.45 + Math.floor(light * 9) / 11);
    }

    private int outlined(int x, int y) {
        boolean touches = isPainted(x - 1, y) || isPainted(x + 1, y) || isPainted(x, y - 1) || isPainted(x, y + 1);
        return !isPainted(x, y) && touches ? OUTLINE : pixels[y * SIDE + x];
    }

    private boolean isPainted(int x, int y) {
        return x >= 0 && x < SIDE && y >= 0 && y < SIDE && pixels[y * SIDE + x] != 0;
    }
}

package dev.yendor.render.art;

import dev.yendor.render.texture.Picture;

/** Arithmetic on opaque {@code 0xRRGGBB} colours. */
public final class Colors {
    private Colors() {}

    public static int scale(int color, double factor) {
        return rgb((color >> 16 & 0xff) * factor, (color >> 8 & 0xff) * factor, (color & 0xff) * factor);
    }

    /** {@code part} of the way from one colour to the other, and no farther than either. */
    public static int mix(int from, int to, double part) {
        double share = Math.max(0, Math.min(1, part));
        return rgb(
                (from >> 16 & 0xff) * (1 - share) + (to >> 16 & 0xff) * share,
                (from >> 8 & 0xff) * (1 - share) + (to >> 8 & 0xff) * share,
                (from & 0xff) * (1 - share) + (to & 0xff) * share);
    }

    /** A bright colour, by its angle on the colour wheel in degrees. */
    public static int hue(double degrees) {
        return turn(0xf04848, degrees);
    }

    /** The colour turned about the axis of the greys. */
    static int turn(int color, double degrees) {
        double cos = StrictMath.cos(StrictMath.toRadians(degrees));
        double sin = StrictMath.sin(StrictMath.toRadians(degrees)) / Math.sqrt(3);
        int red = color >> 16 & 0xff;
        int green = color >> 8 & 0xff;
        int blue = color & 0xff;
        double grey = (red + green + blue) * (1 - cos) / 3;
        return rgb(
                grey + red * cos + (blue - green) * sin,
                grey + green * cos + (red - blue) * sin,
                grey + blue * cos + (green - red) * sin);
    }

    private static int rgb(double red, double green, double blue) {
        return Picture.OPAQUE | channel(red) << 16 | channel(green) << 8 | channel(blue);
    }

    private static int channel(double value) {
        return Math.max(0, Math.min(255, (int) (value + 0.5)));
    }
}

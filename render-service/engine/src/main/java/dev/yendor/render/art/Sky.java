package dev.yendor.render.art;

import static dev.yendor.render.art.Colors.mix;

import dev.yendor.render.texture.Picture;
import java.util.stream.IntStream;

/** A panorama that goes once round the horizon: a gradient, clouds, a sun or moon, and two ranges of hills. */
record Sky(int zenith, int horizon, int cloud, int sun, int hills, boolean starry) {
    static final int WIDTH = 2048;
    static final int HEIGHT = 384;
    static final Sky DAY = new Sky(0x2a62c0, 0xbfe0f5, 0xffffff, 0xfffbe0, 0x4f7a6a, false);
    static final Sky DUSK = new Sky(0x1d1f56, 0xffa050, 0xf0909a, 0xffe9b0, 0x3a2848, false);
    static final Sky NIGHT = new Sky(0x03040f, 0x27346a, 0x39406e, 0xe8ecff, 0x0d1226, true);

    /** Clouds are worked out at every eighth texel across, and blended in between. */
    private static final int CLOUD_STEP = 8;

    private static final int SUN_X = 90;
    private static final int SUN_Y = 305;
    private static final int SUN_RADIUS = 15;

    Picture paint(long seed) {
        var grain = new Grain(seed);
        var picture = new Picture(WIDTH, HEIGHT);
        int[] gradient = IntStream.range(0, HEIGHT)
                .map(y -> mix(zenith, horizon, StrictMath.pow((double) y / HEIGHT, 3)))
                .toArray();
        double[][] clouds = IntStream.rangeClosed(0, WIDTH / CLOUD_STEP)
                .mapToObj(step -> cover(grain, step * CLOUD_STEP))
                .toArray(double[][]::new);
        int farHills = mix(hills, horizon, 0.35);
        for (int x = 0; x < WIDTH; x++) {
            double u = (double) x / WIDTH;
            double[] left = clouds[x / CLOUD_STEP];
            double[] right = clouds[x / CLOUD_STEP + 1];
            double far = HEIGHT * (1 - 0.2 * grain.cloudy(u, 0, 22, 1));
            double near = HEIGHT * (1.02 - 0.14 * grain.cloudy(u, 0, 15, 1));
            for (int y = 0; y < HEIGHT; y++) {
                double cover = left[y] + (right[y] - left[y]) * (x % CLOUD_STEP) / CLOUD_STEP;
                int air = withLights(gradient[y], grain, x, y);
                picture.pixels()[y * WIDTH + x] = y > near
                        ? hills | Picture.OPAQUE
                        : y > far ? farHills : cover > 0 ? mix(air, cloud, cover) : air;
            }
        }
        return picture;
    }

    /** How much cloud there is down one column; none where it is negative. */
    private static double[] cover(Grain grain, int x) {
        double[] cover = new double[HEIGHT];
        for (int y = 0; y < HEIGHT; y++) {
            double v = (double) y / HEIGHT;
            cover[y] =
                    Math.min(0.85, 4 * (grain.cloudy((double) x / WIDTH, v * v, 18, 11) - 0.55)) * Math.min(1, 5 * v);
        }
        return cover;
    }

    private int withLights(int dark, Grain grain, int x, int y) {
        int color = dark;
        if (starry && y > 0 && grain.speck(x, y) > 0.996) {
            color = mix(color, 0xffffff, grain.speck(y, x));
        }
        int east = Math.min(Math.abs(x - SUN_X), WIDTH - Math.abs(x - SUN_X));
        double fromSun = Math.sqrt(1.3 * east * east + (y - SUN_Y) * (y - SUN_Y)) / SUN_RADIUS;
        return fromSun > 15 ? color : mix(color, sun, fromSun < 1 ? 1 : 0.6 / fromSun - 0.04);
    }
}

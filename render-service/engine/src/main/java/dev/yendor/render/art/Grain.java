package dev.yendor.render.art;

import dev.yendor.contracts.random.SplitMix64;

/** Seeded noise that tiles. */
record Grain(long seed) {

    /** From 0 to 1, with no likeness between neighbours. */
    double speck(int x, int y) {
        return SplitMix64.forItem(seed, (long) y << 32 ^ x).nextDouble();
    }

    /** From 0 to 1, smooth. It repeats when {@code u} or {@code v} grows by 1, after so many bumps across and down. */
    double smooth(double u, double v, int across, int down) {
        int x = (int) Math.floor(u * across);
        int y = (int) Math.floor(v * down);
        double right = ease(u * across - x);
        double low = ease(v * down - y);
        double sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            double weight = (corner % 2 == 0 ? 1 - right : right) * (corner < 2 ? 1 - low : low);
            sum += weight * speck(Math.floorMod(x + corner % 2, across) + across, Math.floorMod(y + corner / 2, down));
        }
        return sum;
    }

    /** Smooth noise with finer noise on top. */
    double cloudy(double u, double v, int across, int down) {
        return (4 * smooth(u, v, across, down)
                        + 2 * smooth(u, v, 2 * across, 2 * down)
                        + smooth(u, v, 5 * across, 5 * down))
                / 7;
    }

    private static double ease(double part) {
        return part * part * (3 - 2 * part);
    }
}

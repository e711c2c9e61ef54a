package dev.yendor.render.art;

import dev.yendor.render.cub.Camera;

/** Weapons as the player sees them in hand. Their three frames are at rest, striking, and recovering. */
final class Arms {
    static final int FRAMES = 3;

    private static final int SKIN = 0xd9a078;
    private static final int SLEEVE = 0x3c5a78;
    private static final int STEEL = 0x747c8a;

    private Arms() {}

    static void knife(Sketch sketch, int frame) {
        double x = new double[] {44, 32, 38}[frame];
        sketch.raise(new double[] {-4, 12, 4}[frame]).limb(x + 3, 58, x + 14, 84, 7, SLEEVE);
        sketch.shape(0xdfe4ea, x - 3, 46, x - 6, 26, x - 5, 16, x, 46)
                .shape(0x8c94a0, x, 46, x - 5, 16, x - 0.5, 25, x + 2.5, 46);
        sketch.limb(x - 6, 47, x + 6, 45.5, 1.3, Treasure.GOLD);
        fist(sketch, x + 1, 54);
    }

    static void pistol(Sketch sketch, int frame) {
        sketch.raise(new double[] {-3, 0, 2}[frame]);
        flash(sketch, frame, 25, 9);
        sketch.limb(33, 62, 36, 76, 8, SLEEVE);
        fist(sketch, 32, 56);
        sketch.shape(0x3a3f48, 29, 31, 35, 31, 37.5, 48, 26.5, 48)
                .shape(0x9aa2b0, 30.5, 31, 33.5, 31, 34.5, 45, 29.5, 45)
                .box(31.5, 28.5, 1, 3, 0xe04030);
        sketch.column(32, 45, 5.5, 8, STEEL)
                .box(28, 43, 2.5, 3, 0x22252a)
                .box(33.5, 43, 2.5, 3, 0x22252a)
                .column(32, 48, 1.3, 4, 0x30343a);
    }

    static void shotgun(Sketch sketch, int frame) {
        sketch.raise(new double[] {-2, 1, -9}[frame]);
        flash(sketch, frame, 21, 14);
        sketch.limb(20, 56, 6, 74, 6, SLEEVE)
                .shape(0x7a4a24, 25, 42, 39, 42, 46, 70, 18, 70)
                .ball(22, 52, 5, 7, SKIN);
        for (int part = 0; part < 20; part++) {
            double radius = 2.4 + 0.14 * part;
            sketch.column(32 - radius, 27 + 2 * part, radius, 2, STEEL)
                    .column(32 + radius, 27 + 2 * part, radius, 2, STEEL);
        }
        sketch.ball(32, 27, 0.9, 1.2, Treasure.GOLD)
                .column(32, 59, 11, 10, 0x4a4e58)
                .column(32, 58, 10.5, 1.2, Treasure.GOLD);
    }

    private static void fist(Sketch sketch, double x, double y) {
        sketch.ball(x, y + 1, 9, 9, SKIN);
        for (int finger = 0; finger < 3; finger++) {
            sketch.limb(x - 7.5, y - 3 + 3.6 * finger, x - 1, y - 2 + 3.6 * finger, 2, SKIN);
        }
        sketch.limb(x + 6, y + 2, x + 4, y - 6, 2.4, SKIN);
    }

    private static void flash(Sketch sketch, int frame, double y, double radius) {
        if (frame == 1) {
            double[] star = new double[32];
            for (int point = 0; point < star.length / 2; point++) {
                double reach = radius * (point % 2 == 0 ? 1.4 : 0.7);
                star[2 * point] = 32 + reach * Camera.east(22.5 * point);
                star[2 * point + 1] = y + reach * Camera.south(22.5 * point);
            }
            sketch.shape(0xff8418, star).glow(32, y, 0.8 * radius, 0.8 * radius, 0xffc830);
        }
    }
}

package dev.yendor.render.art;

import dev.yendor.contracts.random.SplitMix64;

/** Things that furnish a level. Each method paints one frame. */
final class Scenery {
    private static final int IRON = 0x55585f;
    private static final int MARBLE = 0xb9b4a6;

    private Scenery() {}

    static void barrel(Sketch sketch, int frame) {
        sketch.ball(32, 48, 13, 22, 0x9a6334).column(32, 31, 10, 33, 0x9a6334).ball(32, 48, 12.9, 19, 0x9a6334);
        for (int stave = -2; stave <= 2; stave++) {
            sketch.box(31.75 + 4.4 * stave, 32, 0.5, 32, 0x4a2c14);
        }
        sketch.column(32, 36, 11.8, 2.5, IRON)
                .column(32, 56, 12, 2.5, IRON)
                .disc(32, 29, 9, 3.4, 0x4a2c14)
                .disc(32, 29, 7.8, 2.5, 0xa87848);
    }

    static void pillar(Sketch sketch, int frame) {
        sketch.column(32, 0, 7, 64, MARBLE);
        for (int flute = -2; flute <= 2; flute++) {
            sketch.box(31.75 + 2.6 * flute, 6, 0.5, 52, 0x6c685e);
        }
        sketch.column(32, 0, 11, 3, MARBLE)
                .column(32, 3, 9, 3, 0x9d988a)
                .column(32, 57, 9, 3, 0x9d988a)
                .column(32, 60, 11, 4, MARBLE);
    }

    static void tree(Sketch sketch, int frame) {
        sketch.limb(32, 64, 31, 30, 3, 0x6b4526)
                .limb(31, 42, 22, 30, 1.5, 0x6b4526)
                .limb(31, 40, 42, 28, 1.5, 0x6b4526);
        var random = new SplitMix64(4);
        for (int i = 0; i < 46; i++) {
            double y = 8 + 25 * random.nextDouble();
            double x = 32 + (2 * random.nextDouble() - 1) * Math.min(18, 1.3 * y - 4);
            sketch.ball(x, y, 6, 5, Colors.mix(0x27602c, 0x6aa53c, random.nextDouble()));
        }
    }

    static void plant(Sketch sketch, int frame) {
        for (int leaf : new int[] {-3, 3, -2, 2, -1, 1, 0}) {
            double tip = 28 + 1.6 * leaf * leaf;
            sketch.shape(
                    Colors.scale(0x3f9a42, 1.05 - 0.12 * Math.abs(leaf)),
                    32,
                    54,
                    29 + 3 * leaf,
                    tip + 8,
                    32 + 5 * leaf,
                    tip,
                    35 + 3 * leaf,
                    tip + 8);
        }
        sketch.column(32, 53, 5.5, 11, 0xb5603a).column(32, 51, 7, 3, 0xc87048);
    }

    static void lamp(Sketch sketch, int frame) {
        sketch.column(32, 0, 0.8, 7, IRON)
                .glow(32, 12, 4, 3.5, 0xffd060)
                .shape(0x2f6a48, 29, 5, 35, 5, 41, 12, 23, 12)
                .box(23, 11, 18, 1, 0xc8a850);
    }

    static void torch(Sketch sketch, int frame) {
        double sway = new double[] {-1.5, 0.5, 1.5, -0.5}[frame];
        sketch.limb(32, 54, 25, 63, 1, IRON).limb(32, 54, 39, 63, 1, IRON).column(32, 34, 1.3, 29, IRON);
        sketch.shape(
                0xe8501c,
                26,
                31,
                26 - sway,
                21 + frame % 2 * 3,
                29,
                25,
                32 + 2 * sway,
                13 + frame % 2 * 2,
                35,
                24,
                38 - sway,
                23 - frame % 2 * 3,
                38,
                31);
        sketch.glow(32 + sway / 2, 27, 4, 6 + frame % 2, 0xffa820)
                .shape(IRON, 24, 30, 40, 30, 35, 36, 29, 36)
                .column(32, 30, 8.5, 1.5, 0x8a8d94);
    }

    static void bones(Sketch sketch, int frame) {
        sketch.limb(20, 62, 34, 59, 1, 0xd8d0b8)
                .limb(22, 58, 31, 63, 1, 0xd8d0b8)
                .ball(39, 58, 4.5, 4, 0xe6dfc8)
                .box(37, 61, 4.5, 2.5, 0xbdb59c);
        sketch.disc(37.2, 58.5, 1.2, 1.3, 0x1a1410).disc(40.8, 58.5, 1.2, 1.3, 0x1a1410);
    }

    static void spikes(Sketch sketch, int frame) {
        sketch.disc(32, 62, 26, 2.5, 0x3a2a28);
        for (int x = 11; x <= 53; x += 6) {
            double tip = 62 - new int[] {8, 15, 13, 10}[frame] - x % 4;
            sketch.shape(0xd4d8de, x - 2, 63, x, tip, x, 63).shape(0x767c86, x, 63, x, tip, x + 2, 63);
            sketch.shape(0xb01818, x - 0.8, tip + 4, x, tip, x + 0.8, tip + 4);
        }
    }

    static void portal(Sketch sketch, int frame) {
        sketch.glow(32, 35, 18, 27, 0x6a30e0);
        for (int i = 0; i < 30; i++) {
            double angle = i * 0.75 + frame * Math.PI / 2;
            sketch.disc(
                    32 + i * 0.5 * StrictMath.cos(angle),
                    35 + i * 0.78 * StrictMath.sin(angle),
                    1.3,
                    1.6,
                    i % 2 == 0 ? 0x70e8ff : 0xc8a0ff);
        }
        sketch.ring(32, 35, 22, 31, 0.82, 0x8a8798).column(32, 61, 18, 3, 0x74717f);
    }
}

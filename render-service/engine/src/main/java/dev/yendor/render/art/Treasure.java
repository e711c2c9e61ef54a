package dev.yendor.render.art;

import dev.yendor.render.cub.Camera;

/** Things to pick up. Each method paints one of four frames, through which the thing bobs or spins. */
final class Treasure {
    static final int GOLD = 0xf2c23a;
    static final int FRAMES = 4;

    private Treasure() {}

    static void coin(Sketch sketch, int frame) {
        double wide = new double[] {5.5, 4, 1.2, 4}[frame];
        sketch.disc(32.8, 49, wide, 5.5, 0x9a7418)
                .ball(32, 49, wide, 5.5, GOLD)
                .ring(32, 49, wide * 0.7, 3.9, 0.75, 0xb98c20);
    }

    static void gem(Sketch sketch, int frame) {
        gemOf(bob(sketch, frame), 0x38d8e8);
    }

    static void gemOf(Sketch sketch, int color) {
        sketch.shape(color, 24, 45, 28, 40, 36, 40, 40, 45, 32, 56);
        sketch.shape(Colors.scale(color, 0.55), 35, 45, 40, 45, 32, 56)
                .shape(Colors.scale(color, 0.8), 29, 45, 35, 45, 32, 56);
        sketch.shape(Colors.mix(color, 0xffffff, 0.7), 24, 45, 28, 40, 32, 40, 29, 45);
        sketch.shape(Colors.mix(color, 0xffffff, 0.35), 29, 45, 32, 40, 35, 45);
    }

    static void key(Sketch sketch, int frame) {
        keyOf(bob(sketch, frame), GOLD);
    }

    static void keyOf(Sketch sketch, int color) {
        sketch.limb(28, 47, 43, 47, 1.3, color)
                .box(41, 47, 2, 5.5, Colors.scale(color, 0.8))
                .box(37, 47, 2, 4, Colors.scale(color, 0.8));
        sketch.ring(24.5, 47, 5.5, 5.5, 0.5, color);
    }

    static void amulet(Sketch sketch, int frame) {
        bob(sketch, frame).ring(32, 31, 7, 10, 0.86, GOLD);
        for (int ray = 0; ray < 8; ray++) {
            double reach = 9.5 + (ray + frame) % 2 * 1.5;
            sketch.limb(32, 46, 32 + reach * Camera.east(45 * ray), 46 + reach * Camera.south(45 * ray), 0.9, GOLD);
        }
        sketch.ball(32, 46, 7.5, 7.5, GOLD).ball(32, 46, 4.5, 4.5, 0xe82048).disc(30.5, 44.5, 1, 1, 0xffffff);
    }

    static void medkit(Sketch sketch, int frame) {
        bob(sketch, frame)
                .ring(32, 49, 4, 3.5, 0.65, 0x606468)
                .box(23, 49, 18, 12, 0xeceae4)
                .box(23, 59, 18, 2, 0xa8a6a0);
        sketch.box(30.5, 50.5, 3, 8, 0x20a848).box(28, 53, 8, 3, 0x20a848);
    }

    static void potion(Sketch sketch, int frame) {
        bob(sketch, frame)
                .column(32, 46, 1.8, 6, 0xb8d8e8)
                .column(32, 44, 2.2, 2.5, 0x9a6a3a)
                .ball(32, 56, 5.5, 5.5, 0xe83058)
                .disc(30, 54, 1, 1.4, 0xffe0e8);
    }

    static void ammo(Sketch sketch, int frame) {
        bob(sketch, frame);
        for (double x = 26.5; x < 38; x += 3.7) {
            sketch.ball(x, 49.5, 1.4, 2.6, 0xc87040).column(x, 50, 1.5, 5, GOLD);
        }
        sketch.box(23.5, 54, 17, 7, 0x4a5a30).text("AMMO", 32, 57.5, 0.5, 0xe8e0b0);
    }

    static void shotgun(Sketch sketch, int frame) {
        bob(sketch, frame)
                .limb(28, 50, 51, 50, 1.1, 0x8890a0)
                .limb(28, 52, 49, 52, 1.1, 0x606874)
                .limb(35, 53, 42, 53, 1.7, 0x9a6334);
        sketch.shape(0x8a5428, 13, 52, 26, 49.5, 26, 53.5, 14, 58)
                .box(25, 49, 7, 4.5, 0x40444c)
                .ring(27.5, 54.5, 2.2, 2, 0.6, 0x606874);
    }

    static Sketch bob(Sketch sketch, int frame) {
        return sketch.raise(frame == 3 ? 0.75 : 0.75 * frame);
    }
}

package dev.yendor.render.art;

import dev.yendor.render.cub.Camera;

/** Enemies. Their five frames are two of walking, then attacking, hurt and dead. */
final class Creatures {
    static final int FRAMES = 5;

    private static final int ATTACK = 2;
    private static final int HURT = 3;
    private static final int DEAD = 4;
    private static final int IVORY = 0xf0e8d0;

    private Creatures() {}

    static void goblin(Sketch sketch, int frame) {
        brute(sketch, frame, 0x5fa83c, 0xffe020, 1);
    }

    static void demon(Sketch sketch, int frame) {
        if (frame != DEAD) {
            double flap = frame == 1 ? 4 : 0;
            for (int side = -1; side <= 1; side += 2) {
                sketch.shape(
                        0x4a1424,
                        32,
                        34,
                        32 + 20 * side,
                        6 + flap,
                        32 + 31 * side,
                        30 + flap,
                        32 + 23 * side,
                        27,
                        32 + 19 * side,
                        40,
                        32 + 14 * side,
                        34);
                sketch.limb(32 + 8 * side, 24, 32 + 20 * side, 6 + flap, 1, 0x8a2430);
            }
        }
        brute(sketch, frame, 0xc03428, 0x80f0ff, 1.3);
        for (int side = -1; side <= 1 && frame != DEAD; side += 2) {
            sketch.shape(IVORY, 32 + 3 * side, 11, 32 + 11 * side, 0.5, 32 + 8 * side, 14);
        }
    }

    private static void brute(Sketch sketch, int frame, int hide, int eyes, double size) {
        int skin = frame == HURT ? Colors.mix(hide, 0xffffff, 0.65) : hide;
        if (frame == DEAD) {
            sketch.disc(32, 62, 19 * size, 2, 0x6a1010)
                    .ball(30, 59, 11 * size, 4.5, Colors.scale(skin, 0.75))
                    .limb(13, 61, 22, 60, 2, skin);
            sketch.ball(44, 58.5, 5.5, 4.5, skin).text("X", 44, 58, 0.5, 0x140e0c);
            return;
        }
        double hip = 64 - 14 * size;
        double shoulder = 64 - 27 * size;
        double head = 64 - 35 * size;
        for (int side = -1; side <= 1; side += 2) {
            double stride = frame == (side + 1) / 2 ? 3 : 0;
            sketch.limb(
                    32 + 4 * side * size, hip, 32 + 6 * side * size, 61 - stride, 2.6 * size, Colors.scale(skin, 0.8));
            sketch.ball(32 + 7 * side * size, 62 - stride, 4 * size, 2, skin);
        }
        sketch.ball(32, (hip + shoulder) / 2, 9 * size, 10 * size, skin)
                .column(32, hip - 1, 7.5 * size, 5 * size, 0x5a3a20)
                .column(32, hip - 2, 8.2 * size, 2, 0x2c2018);
        for (int side = -1; side <= 1; side += 2) {
            double handX = 32 + 14 * side * size;
            double handY = frame == ATTACK ? head - 4 : hip - (frame == (1 - side) / 2 ? 4 : 0);
            sketch.limb(32 + 8 * side * size, shoulder, handX, handY, 2.3 * size, skin);
            for (int claw = -1; claw <= 1; claw++) {
                sketch.limb(
                        handX + 1.5 * claw, handY, handX + 2.5 * claw, handY + (frame == ATTACK ? -6 : 5), 0.6, IVORY);
            }
            sketch.shape(
                    Colors.scale(skin, 0.85),
                    32 + 5 * side * size,
                    head - 3,
                    32 + 14 * side * size,
                    head - 6,
                    32 + 6 * side * size,
                    head + 3);
        }
        sketch.ball(32, head, 7.5 * size, 7 * size, skin)
                .disc(32, head + 3.6 * size, 4.2 * size, frame >= ATTACK ? 2.8 : 1.4, 0x300808);
        for (int side = -1; side <= 1; side += 2) {
            sketch.shape(eyes, 32 + side, head, 32 + 5.5 * side * size, head - 3, 32 + 4.5 * side * size, head + 0.8);
            sketch.shape(
                    IVORY,
                    32 + 1.5 * side,
                    head + 2.4 * size,
                    32 + 3.5 * side,
                    head + 2.4 * size,
                    32 + 2.5 * side,
                    head + 5 * size);
        }
    }

    static void wraith(Sketch sketch, int frame) {
        int robe = frame == HURT ? 0xd0c0f0 : 0x58389a;
        if (frame == DEAD) {
            sketch.ball(32, 62, 14, 3.5, Colors.scale(robe, 0.7))
                    .ball(34, 58, 4, 3.6, IVORY)
                    .disc(32.5, 58, 1, 1.1, 0x140e0c)
                    .disc(35.7, 58, 1, 1.1, 0x140e0c);
            return;
        }
        double flutter = frame == 1 ? 2 : -1;
        sketch.raise(frame == 1 ? 1.5 : 0);
        sketch.shape(
                Colors.scale(robe, 0.6),
                24,
                28,
                40,
                28,
                45,
                59,
                40,
                54 - flutter,
                36,
                61,
                32,
                55 + flutter,
                27,
                61,
                24,
                54 - flutter,
                19,
                59);
        sketch.ball(32, 38, 9, 15, robe).box(31.25, 30, 1.5, 22, 0xc8a040);
        for (int side = -1; side <= 1; side += 2) {
            double handX = 32 + (frame == ATTACK ? 7 : 15) * side;
            sketch.limb(32 + 8 * side, 29, handX, 39, 3, robe).ball(handX, 41, 2, 2.4, IVORY);
        }
        sketch.shape(robe, 26, 16, 34, 7, 38, 16).ball(32, 21, 8, 9, robe).disc(32, 22, 5.2, 6, 0x0c0814);
        sketch.glow(29.7, 21.5, 1.6, 1.2, 0xff7020).glow(34.3, 21.5, 1.6, 1.2, 0xff7020);
        if (frame == ATTACK) {
            sketch.glow(32, 38, 6.5, 6.5, 0xff6010);
        }
    }

    static void fireball(Sketch sketch, int frame) {
        for (int flame = 0; flame < 9; flame++) {
            double angle = 40 * flame + 20 * frame;
            sketch.ball(
                    32 + 19 * Camera.east(angle),
                    32 + 19 * Camera.south(angle),
                    9 + flame % 2 * 2,
                    9 + flame % 3,
                    0xe84810);
        }
        sketch.glow(32, 32, 22, 22, 0xff9018);
    }
}

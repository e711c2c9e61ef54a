package dev.yendor.render.art;

import static dev.yendor.render.art.Colors.mix;
import static dev.yendor.render.art.Colors.scale;

/** Textures for walls, floors and ceilings. Each method gives the colour of one texel, and each texture tiles. */
final class Surfaces {
    static final int SIDE = 64;

    private final Grain grain;

    Surfaces(long seed) {
        grain = new Grain(seed);
    }

    int brick(int x, int y) {
        return masonry(x, y, 16, 8, 0xa5492f, 0x4d423b);
    }

    int stone(int x, int y) {
        return masonry(x, y, 32, 16, 0x85888f, 0x33343a);
    }

    int sandstone(int x, int y) {
        return masonry(x, y, 32, 8, 0xcfac72, 0x7a6140);
    }

    int moss(int x, int y) {
        boolean grown = clouds(x, y, 4, 3) + 0.15 * grain.speck(x, y) + y * 0.004 > 0.74;
        return grown ? mix(stone(x, y), rough(0x4c7a30, x, y, 0.5), 0.75) : stone(x, y);
    }

    int tile(int x, int y) {
        int color = (x / 32 + y / 32) % 2 == 0 ? 0xcfc8b8 : 0x4a5160;
        double vein = Math.abs(clouds(x, y, 3, 3) - 0.5);
        return scale(mix(color, 0x8a8578, 0.4 - 12 * vein), bevel(x % 32, y % 32, 32, 32));
    }

    int wood(int x, int y) {
        int plank = x / 16;
        int along = (y + plank * 24) % SIDE;
        if (x % 16 == 15 || along == SIDE - 1) {
            return 0x2e1c10;
        }
        if ((x % 16 == 3 || x % 16 == 11) && (along == 3 || along == SIDE - 5)) {
            return 0x3a3632;
        }
        double streak = grain.cloudy(x / 64.0, along / 64.0, 24, 2);
        return scale(0x8d5c32, (0.6 + 0.55 * streak + 0.2 * grain.speck(plank, 99)) * bevel(x % 16, along, 15, 63));
    }

    int metal(int x, int y) {
        int fromEdgeX = Math.min(x % 32, 31 - x % 32);
        int fromEdgeY = Math.min(y % 32, 31 - y % 32);
        if (fromEdgeX / 2 == 2 && fromEdgeY / 2 == 2) {
            return (x + y) % 2 == 0 && x % 2 == 0 ? 0xd5dde6 : 0x46505c;
        }
        double brushed = grain.cloudy(x / 64.0, y / 64.0, 1, 20);
        return scale(0x6f8296, (0.85 + 0.3 * brushed) * bevel(x % 32, y % 32, 32, 32));
    }

    int cobble(int x, int y) {
        return pebbles(x, y, 5, 0x8a8072, 0x38322b);
    }

    int rock(int x, int y) {
        return scale(pebbles(x, y, 3, 0x80664e, 0x30241b), 0.7 + 0.6 * clouds(x, y, 6, 6));
    }

    int grass(int x, int y) {
        return scale(mix(0x3f7329, 0x7a9a3c, clouds(x, y, 3, 3)), 0.75 + 0.45 * grain.speck(x, (y + x % 2) / 2));
    }

    /** Papered above, and wainscoted below. */
    int panel(int x, int y) {
        if (y < 3 || y >= 38 && y < 41 || y >= 61) {
            return scale(0x5a341c, y == 0 || y == 38 || y == 61 ? 1.4 : 0.9);
        }
        if (y >= 41) {
            boolean inset = x % 32 >= 4 && x % 32 < 28 && y >= 44 && y < 58;
            double relief = inset ? 1.85 - bevel(x % 32 - 4, y - 44, 24, 14) : 1;
            return scale(0x74462a, relief * (0.85 + 0.3 * clouds(x, y, 16, 2)));
        }
        int diamond = Math.abs(x % 16 - 8) + Math.abs((y + 4 + x / 16 * 6) % 12 - 6);
        return rough(diamond == 3 || diamond == 0 ? 0xb9a45e : x % 16 == 0 ? 0x24503f : 0x2e6450, x, y, 0.08);
    }

    int books(int x, int y) {
        int level = y % 20;
        if (x < 3 || x > 60 || y >= 60 || level < 3) {
            return rough(level == 0 || x == 0 ? 0x7c5030 : 0x56341c, x, y, 0.12);
        }
        int book = (x + y / 20) / 4;
        double chance = grain.speck(book, y / 20);
        if (level < 4 + 5 * grain.speck(y / 20, book) || chance < 0.08) {
            return 0x1a100a;
        }
        int cover = level == 10 || level == 17 ? 0xd0b060 : Colors.turn(0x8c3a2e, 900 * chance);
        return scale(cover, 1.1 - 0.16 * ((x + y / 20) % 4));
    }

    int carpet(int x, int y) {
        int diamond = Math.abs(x % 32 - 16) + Math.abs(y % 32 - 16);
        return rough(
                diamond == 15 || diamond == 5 || diamond < 2 ? 0xb08a3e : diamond < 15 ? 0x7c1f28 : 0x5a1822,
                x,
                y,
                0.18);
    }

    int plaster(int x, int y) {
        return x < 6 || y < 6
                ? scale(0x5e3c22, 0.8 + 0.4 * clouds(x, y, 8, 8))
                : scale(rough(0xc9bda0, x, y, 0.06), x < 8 || y < 8 ? 0.7 : 1);
    }

    int grate(int x, int y) {
        boolean slot = x % 32 > 3 && x % 32 < 28 && y % 32 > 3 && y % 32 < 28 && (x / 32 == y / 32 ? x : y) % 4 < 2;
        return slot ? 0x1c222a : scale(rough(0x59636f, x, y, 0.1), bevel(x % 32, y % 32, 32, 32));
    }

    /** A bulkhead with a strip of light. */
    int hull(int x, int y) {
        if (y >= 20 && y < 26) {
            return y == 20 || y == 25 || x % 32 < 3 ? 0x1c232c : mix(0x30c8f0, 0xe0fbff, y == 22 || y == 23 ? 0.8 : 0);
        }
        if (y >= 56) {
            return rough((x + y) / 8 % 2 == 0 ? 0xd8a828 : 0x22252a, x, y, 0.15);
        }
        boolean vent = x >= 40 && x < 58 && y >= 34 && y < 49 && y % 3 == 1;
        double relief = y < 20 ? bevel(x % 32, y, 32, 20) : bevel(x % 32, y - 26, 32, 30);
        return vent ? 0x2a313a : scale(0x9aa6b4, relief * (0.88 + 0.2 * clouds(x, y, 2, 8)));
    }

    int banner(int x, int y) {
        int fromMiddle = Math.abs(2 * x - 63) / 2;
        if (y >= 5 && y < 8 && fromMiddle < 18) {
            return y == 5 ? 0xe0c068 : 0x8a6a28;
        }
        int hem = 46 + fromMiddle * 2 / 3;
        if (y < 8 || y > hem || fromMiddle > 13) {
            return stone(x, y);
        }
        int emblem = 3 * fromMiddle / 2 + Math.abs(y - 26);
        boolean gold =
                fromMiddle == 11 || y == hem - 2 && fromMiddle < 11 || emblem < 5 || emblem == 10 || emblem == 11;
        return scale(gold ? 0xdcb450 : 0x961e28, 0.7 + 0.5 * grain.smooth(x / 64.0, y / 64.0, 14, 1));
    }

    int door(int x, int y) {
        if (x < 3 || x > 60 || y < 3 || y >= 12 && y < 18 || y >= 46 && y < 52) {
            boolean rivet = x % 8 == 4 && (y == 14 || y == 48);
            return rivet ? 0xb4b8bc : rough(y == 12 || y == 46 ? 0x62666c : 0x3c3f45, x, y, 0.2);
        }
        int ring = (x - 51) * (x - 51) + (y - 33) * (y - 33);
        return ring >= 8 && ring <= 20 ? 0xd2ac4c : scale(wood(x * 3 / 2 % SIDE, y), 1.1);
    }

    /** A locked door. */
    int gate(int x, int y) {
        int lock = Math.abs(x - 32) + Math.abs(y - 32);
        if (lock < 16) {
            boolean keyhole =
                    (x - 32) * (x - 32) + (y - 29) * (y - 29) < 10 || Math.abs(x - 32) < 2 && y > 29 && y < 39;
            return keyhole ? 0x120e08 : rough(lock > 13 ? 0x8a6a20 : 0xe6bc44, x, y, 0.12);
        }
        return Math.min(Math.min(x, y), 63 - Math.max(x, y)) < 3
                ? rough(0xb08c30, x, y, 0.15)
                : scale(metal(x, y), 0.65);
    }

    private int masonry(int x, int y, int wide, int high, int color, int mortar) {
        int shifted = (x + y / high % 2 * wide / 2) % SIDE;
        if (shifted % wide == wide - 1 || y % high == high - 1) {
            return rough(mortar, x, y, 0.25);
        }
        double tone = 0.66 + 0.3 * grain.speck(shifted / wide, 100 + y / high) + 0.36 * clouds(x, y, 8, 8);
        return scale(rough(color, x, y, 0.1), tone * bevel(shifted % wide, y % high, wide - 1, high - 1));
    }

    /** Each texel belongs to the nearest of some scattered points, and lies in a crack if two are about as near. */
    private int pebbles(int x, int y, int across, int color, int crack) {
        double u = (x + 0.5) * across / SIDE;
        double v = (y + 0.5) * across / SIDE;
        double nearest = 9;
        double second = 9;
        double tone = 1;
        for (int i = 0; i < 9; i++) {
            int column = (int) u + i % 3 - 1;
            int row = (int) v + i / 3 - 1;
            int pebble = Math.floorMod(row, across) * across + Math.floorMod(column, across);
            double east = u - column - 0.15 - 0.7 * grain.speck(pebble, 200);
            double south = v - row - 0.15 - 0.7 * grain.speck(pebble, 201);
            double distance = Math.sqrt(east * east + south * south);
            second = Math.min(second, Math.max(nearest, distance));
            if (distance < nearest) {
                nearest = distance;
                tone = 0.8 + 0.35 * grain.speck(pebble, 202) - 0.25 * (east + south);
            }
        }
        return rough(mix(crack, scale(color, tone), (second - nearest) * 32 / across - 0.15), x, y, 0.14);
    }

    /** Light falls from the top left. */
    private static double bevel(int x, int y, int wide, int high) {
        return x == wide - 1 || y == high - 1 ? 0.7 : x == 0 || y == 0 ? 1.2 : 1;
    }

    private int rough(int color, int x, int y, double amount) {
        return scale(color, 1 + amount * (grain.speck(x, y) - 0.5));
    }

    private double clouds(int x, int y, int across, int down) {
        return grain.cloudy((double) x / SIDE, (double) y / SIDE, across, down);
    }
}

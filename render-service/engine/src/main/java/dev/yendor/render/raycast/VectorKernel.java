package dev.yendor.render.raycast;

import static dev.yendor.render.raycast.ScalarKernel.GREEN;
import static dev.yendor.render.raycast.ScalarKernel.RED_BLUE;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHR;

import dev.yendor.render.texture.Picture;
import java.util.stream.IntStream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * {@link ScalarKernel} a vector at a time. Each loop has a small method of its own: the compiler keeps vectors in
 * registers only while it can inline all that they pass through.
 */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    private static final int LANES = INTS.length();
    private static final int[] LANE_NUMBERS = IntStream.range(0, LANES).toArray();

    private final ScalarKernel rest = new ScalarKernel();

    /** A gather takes its indices from an array. */
    private final int[] indices = new int[LANES];

    /** Goes down a strip of the band one vector wide, so that the strip's columns stay in registers. */
    @Override
    public void walls(
            Columns columns, int[] texels, boolean shaded, int from, int to, int[] pixels, int origin, int width) {
        for (int x = 0; x + LANES <= width; x += LANES) {
            int highest = Integer.MAX_VALUE;
            int lowest = 0;
            int solidFrom = from;
            int solidTo = to;
            for (int lane = x; lane < x + LANES; lane++) {
                highest = Math.min(highest, columns.top[lane]);
                solidFrom = Math.max(solidFrom, columns.top[lane]);
                solidTo = Math.min(solidTo, columns.bottom[lane]);
                lowest = Math.max(lowest, columns.bottom[lane]);
            }
            if (shaded) {
                shadedStrip(columns, x, texels, Math.max(from, highest), Math.min(to, lowest), pixels, origin, width);
            } else if (solidFrom == from && solidTo == to) {
                solidStrip(columns, x, texels, from, to, pixels, origin, width);
            } else {
                raggedStrip(columns, x, texels, Math.max(from, highest), Math.min(to, lowest), pixels, origin, width);
            }
        }
        for (int x = INTS.loopBound(width); x < width; x++) {
            ScalarKernel.wall(columns, x, texels, shaded, from, to, pixels, origin, width);
        }
    }

    private void solidStrip(
            Columns columns, int x, int[] texels, int from, int to, int[] pixels, int origin, int width) {
        IntVector base = load(columns.base, x);
        IntVector step = load(columns.step, x);
        IntVector shift = load(columns.shift, x);
        IntVector start = load(columns.start, x);
        for (int y = from; y < to; y++) {
            IntVector index = step.mul(y).add(start).lanewise(LSHR, shift).add(base);
            gather(texels, index).intoArray(pixels, origin + y * width + x);
        }
    }

    private void raggedStrip(
            Columns columns, int x, int[] texels, int from, int to, int[] pixels, int origin, int width) {
        for (int y = from; y < to; y++) {
            IntVector inside = inside(columns, x, y);
            IntVector wall = gather(texels, texelIndex(columns, x, y).and(inside));
            merge(wall, inside, pixels, origin + y * width + x);
        }
    }

    private void shadedStrip(
            Columns columns, int x, int[] texels, int from, int to, int[] pixels, int origin, int width) {
        for (int y = from; y < to; y++) {
            IntVector inside = inside(columns, x, y);
            IntVector wall = gather(texels, texelIndex(columns, x, y).and(inside));
            merge(shade(wall, load(columns.light, x), load(columns.haze, x)), inside, pixels, origin + y * width + x);
        }
    }

    @Override
    public void plane(Picture picture, Sweep sweep, int[] pixels, int at, int width) {
        for (int x = 0; x + LANES <= width; x += LANES) {
            IntVector column = load(LANE_NUMBERS, 0).add(x);
            IntVector u = scale(column.mul(sweep.uStep).add(sweep.u), picture.width());
            IntVector v = scale(column.mul(sweep.vStep).add(sweep.v), picture.height());
            IntVector texel = gather(picture.pixels(), v.mul(picture.width()).add(u));
            shade(texel, IntVector.broadcast(INTS, sweep.light), IntVector.broadcast(INTS, sweep.haze))
                    .intoArray(pixels, at + x);
        }
        ScalarKernel.plane(picture, sweep, pixels, at, INTS.loopBound(width), width);
    }

    @Override
    public void sample(int[] texels, int row, int[] across, int light, int haze, int[] line, int from, int to) {
        int x = from;
        for (; x + LANES <= to; x += LANES) {
            IntVector u = load(across, x);
            IntVector texel = gather(texels, u.max(0).add(row));
            shade(texel, IntVector.broadcast(INTS, light), IntVector.broadcast(INTS, haze))
                    .or(Picture.OPAQUE)
                    .and(texel.and(u.not()).lanewise(ASHR, 31))
                    .intoArray(line, x);
        }
        rest.sample(texels, row, across, light, haze, line, x, to);
    }

    @Override
    public void overlay(int[] line, int from, int to, int[] pixels, int at) {
        int x = from;
        for (; x + LANES <= to; x += LANES) {
            IntVector over = load(line, x);
            load(pixels, at + x).blend(over, over.lt(0)).intoArray(pixels, at + x);
        }
        rest.overlay(line, x, to, pixels, at);
    }

    private static IntVector load(int[] array, int at) {
        return IntVector.fromArray(INTS, array, at);
    }

    private IntVector gather(int[] texels, IntVector index) {
        index.intoArray(indices, 0);
        return IntVector.fromArray(INTS, texels, 0, indices, 0);
    }

    /** All ones in the lanes whose wall reaches this row. */
    private static IntVector inside(Columns columns, int x, int y) {
        return load(columns.top, x)
                .sub(y + 1)
                .and(load(columns.bottom, x).sub(y + 1).not())
                .lanewise(ASHR, 31);
    }

    private static IntVector texelIndex(Columns columns, int x, int y) {
        return load(columns.step, x)
                .mul(y)
                .add(load(columns.start, x))
                .lanewise(LSHR, load(columns.shift, x))
                .add(load(columns.base, x));
    }

    private static void merge(IntVector wall, IntVector inside, int[] pixels, int at) {
        wall.and(inside).or(load(pixels, at).and(inside.not())).intoArray(pixels, at);
    }

    private static IntVector scale(IntVector fraction, int size) {
        return fraction.lanewise(LSHR, 16).mul(size).lanewise(LSHR, 16);
    }

    private static IntVector shade(IntVector color, IntVector light, IntVector haze) {
        return color.and(RED_BLUE)
                .mul(light)
                .and(RED_BLUE << 8)
                .or(color.and(GREEN).mul(light).and(GREEN << 8))
                .lanewise(LSHR, 8)
                .add(haze);
    }
}

package dev.yendor.render.raycast;

import static dev.yendor.render.raycast.ScalarKernel.GREEN;
import static dev.yendor.render.raycast.ScalarKernel.RED_BLUE;
import static jdk.incubator.vector.IntVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import dev.yendor.render.texture.Picture;
import java.util.stream.IntStream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * {@link ScalarKernel} a vector at a time. Java 17 puts a vector on the heap if it is carried from one turn of a loop to
 * the next, or passed to a method that happens not to be inlined. So no vector here is, at the price of some repetition.
 *
 * <p>The loops that shade work in three passes: all the indices, then their texels by plain loads, then the light. Small
 * textures are often out of the cache, and plain loads wait for many misses at once, which a gather does not.
 */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    private static final int LANES = INTS.length();
    private static final int[] LANE_NUMBERS = IntStream.range(0, LANES).toArray();

    private final ScalarKernel rest = new ScalarKernel();
    private final Strips strips = new Strips();

    /** A gather takes its indices from an array. */
    private final int[] indices = new int[LANES];

    private int[] fetched = new int[0];

    @Override
    public void aim(Columns columns, int width) {
        strips.survey(columns, width);
    }

    /** Goes down the band in strips one vector wide, so that a strip's columns stay in registers. */
    @Override
    public void walls(
            Columns columns, int[] texels, boolean shaded, int from, int to, int[] pixels, int origin, int width) {
        for (int strip = 0, x = 0; x + LANES <= width; strip++, x += LANES) {
            int first = Math.max(from, strips.first[strip]);
            int end = Math.min(to, strips.end[strip]);
            if (first >= end) {
                continue;
            }
            int solidFrom = Math.max(first, strips.solidFrom[strip]);
            int solidTo = Math.min(end, strips.solidTo[strip]);
            int at = origin + x;
            if (solidFrom >= solidTo) {
                anyStrip(columns, x, texels, first, end, pixels, at, width);
                continue;
            }
            if (first < solidFrom) {
                anyStrip(columns, x, texels, first, solidFrom, pixels, at, width);
            }
            // Of a magnified wall, only every few rows are sampled.
            int stride = strips.stretch[strip] > 2 ? strips.stretch[strip] : 1;
            if (shaded) {
                shadedStrip(columns, x, texels, solidFrom, solidTo - 1, stride, pixels, at, width);
            } else {
                solidStrip(columns, x, texels, solidFrom, solidTo - 1, stride, pixels, at, width);
            }
            if (stride > 1) {
                fillBetween(columns, x, solidFrom, solidTo - 1, stride, pixels, at, width);
            }
            if (solidTo < end) {
                anyStrip(columns, x, texels, solidTo, end, pixels, at, width);
            }
        }
        for (int x = INTS.loopBound(width); x < width; x++) {
            ScalarKernel.wall(columns, x, texels, shaded, from, to, pixels, origin, width);
        }
    }

    /** Rows in which every lane is wall: the first, every {@code stride}th after it, and the last. */
    private void solidStrip(
            Columns columns, int x, int[] texels, int first, int last, int stride, int[] pixels, int at, int width) {
        IntVector base = fromArray(INTS, columns.base, x);
        IntVector start = fromArray(INTS, columns.start, x);
        IntVector step = fromArray(INTS, columns.step, x);
        IntVector shift = fromArray(INTS, columns.shift, x);
        for (int row = first; row < last + stride; row += stride) {
            int y = Math.min(row, last);
            step.mul(y).add(start).lanewise(LSHR, shift).add(base).intoArray(indices, 0);
            fromArray(INTS, texels, 0, indices, 0).intoArray(pixels, at + y * width);
        }
    }

    /** {@link #solidStrip} in fog. */
    private void shadedStrip(
            Columns columns, int x, int[] texels, int first, int last, int stride, int[] pixels, int at, int width) {
        int[] work = room((last + 1 - first) * LANES);
        IntVector base = fromArray(INTS, columns.base, x);
        IntVector start = fromArray(INTS, columns.start, x);
        IntVector step = fromArray(INTS, columns.step, x);
        IntVector shift = fromArray(INTS, columns.shift, x);
        int count = 0;
        for (int row = first; row < last + stride; row += stride, count += LANES) {
            step.mul(Math.min(row, last))
                    .add(start)
                    .lanewise(LSHR, shift)
                    .add(base)
                    .intoArray(work, count);
        }
        fetch(texels, work, 0, count);
        IntVector light = fromArray(INTS, columns.light, x);
        IntVector haze = fromArray(INTS, columns.haze, x);
        for (int i = 0, row = first; i < count; i += LANES, row += stride) {
            IntVector texel = fromArray(INTS, work, i);
            IntVector redBlue = texel.and(RED_BLUE).mul(light).and(RED_BLUE << 8);
            IntVector green = texel.and(GREEN).mul(light).and(GREEN << 8);
            redBlue.or(green).lanewise(LSHR, 8).add(haze).intoArray(pixels, at + Math.min(row, last) * width);
        }
    }

    /** The rows that a strip has skipped. In those, each lane shows the texel of the sampled row above or of the one below. */
    private static void fillBetween(
            Columns columns, int x, int first, int last, int stride, int[] pixels, int at, int width) {
        IntVector start = fromArray(INTS, columns.start, x);
        IntVector step = fromArray(INTS, columns.step, x);
        IntVector shift = fromArray(INTS, columns.shift, x);
        for (int row = first; row < last; row += stride) {
            int next = Math.min(row + stride, last);
            IntVector edge = step.mul(next).add(start).lanewise(LSHR, shift).lanewise(LSHL, shift);
            IntVector above = fromArray(INTS, pixels, at + row * width);
            IntVector below = fromArray(INTS, pixels, at + next * width);
            for (int y = row + 1; y < next; y++) {
                below.blend(above, step.mul(y).add(start).lt(edge)).intoArray(pixels, at + y * width);
            }
        }
    }

    private void anyStrip(Columns columns, int x, int[] texels, int from, int to, int[] pixels, int at, int width) {
        IntVector top = fromArray(INTS, columns.top, x);
        IntVector bottom = fromArray(INTS, columns.bottom, x);
        IntVector base = fromArray(INTS, columns.base, x);
        IntVector start = fromArray(INTS, columns.start, x);
        IntVector step = fromArray(INTS, columns.step, x);
        IntVector shift = fromArray(INTS, columns.shift, x);
        IntVector light = fromArray(INTS, columns.light, x);
        IntVector haze = fromArray(INTS, columns.haze, x);
        for (int y = from; y < to; y++) {
            IntVector inside = top.sub(y + 1).and(bottom.sub(y + 1).not()).lanewise(ASHR, 31);
            step.mul(y).add(start).lanewise(LSHR, shift).add(base).and(inside).intoArray(indices, 0);
            IntVector texel = fromArray(INTS, texels, 0, indices, 0);
            IntVector redBlue = texel.and(RED_BLUE).mul(light).and(RED_BLUE << 8);
            IntVector wall = texel.and(GREEN)
                    .mul(light)
                    .and(GREEN << 8)
                    .or(redBlue)
                    .lanewise(LSHR, 8)
                    .add(haze);
            fromArray(INTS, pixels, at + y * width).blend(wall, inside.lt(0)).intoArray(pixels, at + y * width);
        }
    }

    @Override
    public void plane(Picture picture, Sweep sweep, int[] pixels, int at, int from, int to) {
        int end = from + INTS.loopBound(to - from);
        int uStep = sweep.uStep;
        int vStep = sweep.vStep;
        IntVector us = fromArray(INTS, LANE_NUMBERS, 0).mul(uStep).add(sweep.u);
        IntVector vs = fromArray(INTS, LANE_NUMBERS, 0).mul(vStep).add(sweep.v);
        IntVector width = IntVector.broadcast(INTS, picture.width());
        IntVector height = IntVector.broadcast(INTS, picture.height());
        for (int x = from; x < end; x += LANES) {
            IntVector u = us.add(x * uStep).lanewise(LSHR, 16).mul(width).lanewise(LSHR, 16);
            IntVector v = vs.add(x * vStep).lanewise(LSHR, 16).mul(height).lanewise(LSHR, 16);
            v.mul(width).add(u).intoArray(pixels, at + x);
        }
        fetch(picture.pixels(), pixels, at + from, at + end);
        shade(pixels, at + from, at + end, sweep.light, sweep.haze);
        rest.plane(picture, sweep, pixels, at, end, to);
    }

    private static void shade(int[] pixels, int from, int to, int light, int haze) {
        for (int x = from; x < to; x += LANES) {
            IntVector texel = fromArray(INTS, pixels, x);
            IntVector redBlue = texel.and(RED_BLUE).mul(light).and(RED_BLUE << 8);
            IntVector green = texel.and(GREEN).mul(light).and(GREEN << 8);
            redBlue.or(green).lanewise(LSHR, 8).add(haze).intoArray(pixels, x);
        }
    }

    @Override
    public void sample(int[] texels, int row, int[] across, int light, int haze, int[] line, int from, int to) {
        int end = from + INTS.loopBound(to - from);
        for (int x = from; x < end; x += LANES) {
            fromArray(INTS, across, x).max(0).add(row).intoArray(line, x);
        }
        fetch(texels, line, from, end);
        for (int x = from; x < end; x += LANES) {
            IntVector texel = fromArray(INTS, line, x);
            IntVector redBlue = texel.and(RED_BLUE).mul(light).and(RED_BLUE << 8);
            IntVector green = texel.and(GREEN).mul(light).and(GREEN << 8);
            IntVector shown = texel.and(fromArray(INTS, across, x).not()).lanewise(ASHR, 31);
            redBlue.or(green)
                    .lanewise(LSHR, 8)
                    .add(haze)
                    .or(Picture.OPAQUE)
                    .and(shown)
                    .intoArray(line, x);
        }
        rest.sample(texels, row, across, light, haze, line, end, to);
    }

    /** Replaces indices with their texels. */
    private static void fetch(int[] texels, int[] work, int from, int to) {
        for (int i = from; i < to; i++) {
            work[i] = texels[work[i]];
        }
    }

    private int[] room(int size) {
        if (fetched.length < size) {
            fetched = new int[size];
        }
        return fetched;
    }

    @Override
    public void overlay(int[] line, int from, int to, int[] pixels, int at) {
        int x = from;
        for (; x + LANES <= to; x += LANES) {
            IntVector over = fromArray(INTS, line, x);
            fromArray(INTS, pixels, at + x).blend(over, over.lt(0)).intoArray(pixels, at + x);
        }
        rest.overlay(line, x, to, pixels, at);
    }
}

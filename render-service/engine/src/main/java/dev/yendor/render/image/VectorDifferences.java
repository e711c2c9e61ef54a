package dev.yendor.render.image;

import java.util.stream.IntStream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** {@link ScalarDifferences} a vector at a time. Java 17 has no fast way from a mask to bits, so lanes are weighed. */
final class VectorDifferences implements Differences {
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    private static final int LANES = INTS.length();
    private static final int[] WEIGHTS =
            IntStream.range(0, Integer.SIZE).map(bit -> 1 << bit).toArray();

    @Override
    public void find(int[] pixels, int at, int width, int mask, int[] deltas, long[] edges) {
        subtract(pixels, at, width, mask, deltas);
        for (int x = 0; x < width; x += Long.SIZE) {
            edges[x / Long.SIZE] = changes(deltas, x) & 0xffffffffL | (long) changes(deltas, x + Integer.SIZE) << 32;
        }
    }

    private static void subtract(int[] pixels, int at, int width, int mask, int[] deltas) {
        for (int x = 0; x < width; x += LANES) {
            IntVector.fromArray(INTS, pixels, at + x)
                    .reinterpretAsBytes()
                    .sub(IntVector.fromArray(INTS, pixels, at - width + x).reinterpretAsBytes())
                    .reinterpretAsInts()
                    .and(mask)
                    .intoArray(deltas, x + 1);
        }
    }

    private static int changes(int[] deltas, int from) {
        IntVector bits = IntVector.zero(INTS);
        for (int lane = 0; lane < Integer.SIZE; lane += LANES) {
            IntVector left = IntVector.fromArray(INTS, deltas, from + lane);
            IntVector here = IntVector.fromArray(INTS, deltas, from + lane + 1);
            bits = bits.or(IntVector.fromArray(INTS, WEIGHTS, lane).blend(0, here.eq(left)));
        }
        return bits.reduceLanes(VectorOperators.OR);
    }
}

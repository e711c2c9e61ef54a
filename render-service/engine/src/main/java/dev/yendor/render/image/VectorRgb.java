package dev.yendor.render.image;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/** {@link RgbPacker}'s loop a vector at a time. Not every processor with wider vectors can shuffle all of their bytes. */
final class VectorRgb {
    /** A vector's last quarter is rubbish, which the next overwrites. The last may write this far past its pixels. */
    static final int SLACK = 8;

    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_256;
    private static final int LANES = INTS.length();

    /** A pixel's bytes are blue, green, red and one more. */
    private static final VectorShuffle<Byte> RGB =
            VectorShuffle.fromOp(ByteVector.SPECIES_256, at -> at / 3 % LANES * Integer.BYTES + 2 - at % 3);

    private VectorRgb() {}

    /** Returns how many pixels it took. */
    static int pack(int[] pixels, int count, byte[] bytes) {
        int end = INTS.loopBound(count);
        for (int x = 0; x < end; x += LANES) {
            IntVector.fromArray(INTS, pixels, x)
                    .reinterpretAsBytes()
                    .rearrange(RGB)
                    .intoArray(bytes, 3 * x);
        }
        return end;
    }
}

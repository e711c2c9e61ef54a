package dev.yendor.render.image;

import jdk.incubator.vector.IntVector;

/** Which version of the hot loops runs. Both give the same bytes. */
public enum Instructions {
    SCALAR,
    VECTOR;

    /** Narrower vectors come without a gather instruction, and its emulation is far slower than plain loops. */
    private static final int FEWEST_LANES = 8;

    private static final int MOST_LANES = 32;

    /** The Vector API where the JVM was started with its module and the processor suits it. */
    public static Instructions best() {
        return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent() && Processor.suits() ? VECTOR : SCALAR;
    }

    /** Apart, so that it is loaded only when the module is there. */
    private static final class Processor {
        static boolean suits() {
            int lanes = IntVector.SPECIES_PREFERRED.length();
            return lanes >= FEWEST_LANES && lanes <= MOST_LANES;
        }
    }
}

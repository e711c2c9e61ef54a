package dev.yendor.intcode.vm;

/** Some hot instructions, compiled into the one method of a hidden subclass. */
abstract class Region {
    /** The most instructions in a region, and so the most that can run between two looks at the fuel. */
    static final int MOST_INSTRUCTIONS = 160;

    /**
     * Runs from the core's instruction pointer, which is one of this region's entries, until control leaves the region,
     * the fuel is spent, or the next instruction needs the {@link Stepper}. The base must fit in an int.
     *
     * @return the fuel left, one less for each step, and no lower than minus {@link #MOST_INSTRUCTIONS}
     */
    abstract int run(Core core, byte[] marks, int fuel);

    static boolean mayReadInCode(byte[] marks, long address) {
        return address >= 0 && address < marks.length && marks[(int) address] != Compilation.HELD;
    }

    static boolean mayWriteInCode(byte[] marks, long address) {
        return address >= 0 && address < marks.length && marks[(int) address] == 0;
    }
}

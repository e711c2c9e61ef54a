package dev.yendor.intcode.vm;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The last large memory that a machine released, for the next that wants one of that length. Clearing it is several
 * times cheaper than having the collector and the kernel find megabytes of new pages.
 */
final class SpareMemory {
    static final int LONGEST = 1 << 21;

    private static final int SHORTEST = 1 << 16;

    private final AtomicReference<long @Nullable []> spare = new AtomicReference<>();

    void offer(long[] memory) {
        if (memory.length >= SHORTEST && memory.length <= LONGEST) {
            spare.set(memory);
        }
    }

    /** As {@link Arrays#copyOf}, to a greater length. */
    long[] copyOf(long[] memory, int length) {
        long[] used = spare.get();
        if (used == null || used.length != length || !spare.compareAndSet(used, null)) {
            return Arrays.copyOf(memory, length);
        }
        System.arraycopy(memory, 0, used, 0, memory.length);
        Arrays.fill(used, memory.length, length, 0);
        return used;
    }
}

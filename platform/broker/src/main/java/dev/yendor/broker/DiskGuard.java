package dev.yendor.broker;

import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * Keeps Kafka off a full disk. Its indexes are sparse files that are mapped into memory, so a full disk makes reads and writes
 * of them go wrong with no {@code IOException}. Kafka then takes a sound log for a corrupt one, and deletes it.
 */
final class DiskGuard {
    static final long ROOM_TO_START = 16 << 20;
    static final long ROOM_TO_RUN = 8 << 20;

    /** No disk fills faster, so the next look can wait until this rate would have filled it. */
    private static final long BYTES_A_MILLISECOND = 4 << 20;

    private static final long LONGEST_PAUSE_MILLIS = 1000;
    private static final long WAITING_PAUSE_MILLIS = 100;

    private final LongSupplier room;

    /** @param room the bytes that are free now */
    DiskGuard(LongSupplier room) {
        this.room = room;
    }

    /** Returns whether there is room to start in, as soon as there is. */
    boolean awaitRoom(Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (room.getAsLong() < ROOM_TO_START) {
            if (System.nanoTime() > deadline) {
                return false;
            }
            Thread.sleep(WAITING_PAUSE_MILLIS);
        }
        return true;
    }

    /** Returns when the disk is about to be full. */
    void awaitShortage() throws InterruptedException {
        for (long free = room.getAsLong(); free >= ROOM_TO_RUN; free = room.getAsLong()) {
            Thread.sleep(Math.min(LONGEST_PAUSE_MILLIS, free / BYTES_A_MILLISECOND));
        }
    }
}

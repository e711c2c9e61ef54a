package dev.yendor.http;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Bounded waits that treat an interrupt, which means shutdown, as time running out. */
public final class Waiting {
    private Waiting() {}

    static boolean acquire(Semaphore semaphore, int permits, long seconds) {
        try {
            return semaphore.tryAcquire(permits, seconds, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Sleeps, and returns false if it was interrupted. */
    public static boolean pause(Duration time) {
        try {
            Thread.sleep(time.toMillis());
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}

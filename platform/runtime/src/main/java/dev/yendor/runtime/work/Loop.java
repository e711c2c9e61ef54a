package dev.yendor.runtime.work;

import dev.yendor.runtime.Waiting;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** A background thread that repeats a step, outlives the step's failures, and can be woken early. One that ends or hangs fails liveness. */
public final class Loop implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Loop.class);
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(1);

    private final Watchdog watchdog;
    private final Thread thread;
    private final Semaphore woken = new Semaphore(0);
    private volatile boolean closed;

    private Loop(Watchdog watchdog, String name, Supplier<Duration> idle, BooleanSupplier step) {
        this.watchdog = watchdog;
        thread = new Thread(() -> run(idle, step), name);
        thread.setDaemon(true);
    }

    /** @param step returns whether there may be more to do at once; if not, the loop rests for {@code idle} */
    public static Loop start(Watchdog watchdog, String name, Duration idle, BooleanSupplier step) {
        return start(watchdog, name, () -> idle, step);
    }

    /** For a loop whose rest depends on what its step found. */
    public static Loop start(Watchdog watchdog, String name, Supplier<Duration> idle, BooleanSupplier step) {
        var loop = new Loop(watchdog, name, idle, step);
        loop.thread.start();
        watchdog.require(name + " has ended", () -> loop.closed || loop.thread.isAlive());
        return loop;
    }

    public void wake() {
        if (woken.availablePermits() == 0) {
            woken.release();
        }
    }

    private void run(Supplier<Duration> idle, BooleanSupplier step) {
        boolean failing = false;
        while (!closed) {
            try {
                woken.drainPermits();
                boolean more;
                try (var ignored = watchdog.watch(thread.getName())) {
                    more = step.getAsBoolean();
                }
                if (failing) {
                    LOG.info(thread.getName() + " works again");
                    failing = false;
                }
                if (!more) {
                    woken.tryAcquire(idle.get().toMillis(), TimeUnit.MILLISECONDS);
                }
            } catch (InterruptedException e) {
                return;
            } catch (RuntimeException e) {
                // One line for an outage, however long it lasts.
                if (!failing && !closed) {
                    LOG.warn(thread.getName() + " failed and will keep trying: " + e);
                    LOG.debug("The failure in full", e);
                }
                failing = true;
                Waiting.pause(AFTER_FAILURE);
            }
        }
    }

    @Override
    public void close() {
        closed = true;
        thread.interrupt();
    }
}

package dev.yendor.http;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The part of the heap that large requests share, so that together they cannot exhaust it. */
@Singleton
public final class MemoryBudget {
    private static final int UNIT = 1024;
    private static final long WAIT_SECONDS = 5;

    private final int total;
    private final Semaphore free;

    @Inject
    MemoryBudget(@ConfigProperty(name = "yendor.memory.budget-percent", defaultValue = "60") int percent) {
        this(Runtime.getRuntime().maxMemory() / 100 * Settings.within("yendor.memory.budget-percent", percent, 1, 90));
    }

    public MemoryBudget(long bytes) {
        total = Math.toIntExact(bytes / UNIT);
        free = new Semaphore(total, true);
    }

    /** Gives its memory back when closed, however often that is. */
    public interface Reservation extends AutoCloseable {
        @Override
        void close();
    }

    /**
     * Waits a moment for the memory. Refuses with 503 if it stays taken, and with 422 if it could never fit.
     *
     * @param what the subject of the refusal's sentence, such as "The frame"
     */
    public Reservation reserve(long bytes, String what) {
        long wanted = (bytes + UNIT - 1) / UNIT;
        if (wanted > total) {
            throw new BadInputException(Fault.of(
                    "memory-limit",
                    "%s needs %d MiB, and this service has %d MiB for requests (yendor.memory.budget-percent of its heap)."
                            .formatted(what, wanted / UNIT + 1, total / UNIT)));
        }
        int units = (int) wanted;
        if (units > 0 && !Waiting.acquire(free, units, WAIT_SECONDS)) {
            throw ProblemException.unavailable(
                    "busy", "Other requests hold the memory that this one needs. Try again shortly.");
        }
        var held = new AtomicBoolean(true);
        return () -> {
            if (held.getAndSet(false)) {
                free.release(units);
            }
        };
    }

    public long bytes() {
        return (long) total * UNIT;
    }
}

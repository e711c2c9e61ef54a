package dev.yendor.http;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Bounds the heavy work of a process: so many pieces run at once, so many more wait, and the rest get 503. The work runs
 * on its request's thread, so call this from a blocking resource method, never from the event loop.
 */
@Startup
@Singleton
public final class CpuPool {
    private static final long WAIT_SECONDS = 30;

    private final Semaphore admitted;
    private final Semaphore running;
    private final MemoryBudget memory;
    private final Counter refused;

    public CpuPool(
            @ConfigProperty(name = "yendor.cpu.threads") Optional<Integer> threads,
            @ConfigProperty(name = "yendor.cpu.queue", defaultValue = "32") int queue,
            MemoryBudget memory,
            MeterRegistry meters) {
        int width = Settings.within(
                "yendor.cpu.threads",
                threads.orElse(Math.min(64, Runtime.getRuntime().availableProcessors())),
                1,
                64);
        // Both bounds together stay below the 200 request threads, which leaves some for health checks.
        int places = width + Settings.within("yendor.cpu.queue", queue, 0, 100);
        admitted = new Semaphore(places);
        running = new Semaphore(width, true);
        this.memory = memory;
        refused = meters.counter("yendor.cpu.refused");
        meters.gauge("yendor.cpu.running", running, free -> width - free.availablePermits());
        meters.gauge("yendor.cpu.waiting", running, Semaphore::getQueueLength);
    }

    /**
     * Runs the work when a processor and its memory are free. Long work should poll {@code abandoned} too.
     *
     * @param abandoned from {@link Call#abandoned}
     */
    public <T> T run(long memoryBytes, BooleanSupplier abandoned, Supplier<T> work) {
        if (!admitted.tryAcquire()) {
            throw busy();
        }
        try {
            if (!Waiting.acquire(running, 1, WAIT_SECONDS)) {
                throw busy();
            }
            try (var ignored = memory.reserve(memoryBytes, "The work")) {
                if (abandoned.getAsBoolean()) {
                    throw ProblemException.unavailable("abandoned", "The client left.");
                }
                return work.get();
            } finally {
                running.release();
            }
        } finally {
            admitted.release();
        }
    }

    private ProblemException busy() {
        refused.increment();
        return ProblemException.unavailable(
                "busy", "Every processor is busy and the queue is full (yendor.cpu.queue). Try again shortly.");
    }
}

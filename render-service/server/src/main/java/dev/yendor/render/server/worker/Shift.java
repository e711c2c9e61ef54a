package dev.yendor.render.server.worker;

import dev.yendor.http.Settings;
import dev.yendor.render.server.RenderSettings;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** A worker's working life. On SIGTERM it starts no more chunks, and the process waits for those that it has started. */
@Startup
@Singleton
final class Shift {
    private static final Logger LOG = Logger.getLogger(Shift.class);

    private final int threads;
    private final Duration patience;
    /** Chunks share the read lock; draining waits for the write lock. */
    private final ReentrantReadWriteLock atWork = new ReentrantReadWriteLock();

    private volatile boolean over;

    Shift(RenderSettings settings, @ConfigProperty(name = "quarkus.shutdown.timeout") Duration patience) {
        threads = Settings.within(
                "yendor.render.worker-threads",
                settings.workerThreads().orElse(Runtime.getRuntime().availableProcessors()),
                1,
                1024);
        this.patience = patience;
    }

    int threads() {
        return threads;
    }

    boolean isOver() {
        return over;
    }

    /** Does a task and returns its answer, or returns false if the shift is over. */
    boolean work(BooleanSupplier task) {
        if (over || !atWork.readLock().tryLock()) {
            return false;
        }
        try {
            return task.getAsBoolean();
        } finally {
            atWork.readLock().unlock();
        }
    }

    void drain(@Observes ShutdownEvent stop) throws InterruptedException {
        over = true;
        if (!atWork.writeLock().tryLock(patience.toMillis(), TimeUnit.MILLISECONDS)) {
            LOG.warn("Stopping with chunks unfinished. Another worker will get them.");
        }
    }
}

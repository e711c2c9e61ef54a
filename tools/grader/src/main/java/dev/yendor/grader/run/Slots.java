package dev.yendor.grader.run;

import static java.util.Objects.requireNonNull;

import dev.yendor.grader.check.Group;
import dev.yendor.grader.x11.Display;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The places where a program can run, which all programs of a class share. Each has a display of its own, if there is Xvfb. */
public final class Slots implements AutoCloseable {
    private final int count;
    private final Semaphore free;
    private final boolean hasDisplays = Programs.isInstalled("Xvfb");
    private final Path folder;
    private final Deque<Display> idle = new ConcurrentLinkedDeque<>();
    private final Set<Closeable> open = new LinkedHashSet<>();
    private final Thread onInterrupt = new Thread(this::clear);
    private boolean closed;

    /** Work that runs programs. */
    public interface Task<T> {
        T run() throws IOException, InterruptedException;
    }

    interface Starter {
        Trial start(Path folder, @Nullable Display display, Runnable whenClosed) throws IOException;
    }

    public Slots(int count) throws IOException {
        this.count = count;
        free = new Semaphore(count, true);
        folder = Files.createTempDirectory("yendor-grade-").toRealPath();
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    public boolean hasDisplays() {
        return hasDisplays;
    }

    public int count() {
        return count;
    }

    /** Runs the tasks side by side, and gives their results in their order. */
    public <T> List<T> all(List<Task<T>> tasks) throws IOException, InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(Math.max(count, Group.values().length));
        try {
            List<T> results = new ArrayList<>();
            for (Future<T> result :
                    tasks.stream().map(task -> threads.submit(task::run)).toList()) {
                results.add(result.get());
            }
            return results;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } finally {
            threads.shutdownNow();
        }
    }

    /** Waits for a free slot, which the trial holds until it is closed. */
    Trial start(Starter starter) throws IOException, InterruptedException {
        free.acquire();
        boolean started = false;
        try {
            Display display = hasDisplays ? display() : null;
            synchronized (this) {
                requireOpen();
                var own = new AtomicReference<Trial>();
                Trial trial = starter.start(Files.createTempDirectory(folder, "run-"), display, () -> {
                    forget(requireNonNull(own.get()));
                    Optional.ofNullable(display).ifPresent(idle::add);
                    free.release();
                });
                own.set(trial);
                open.add(trial);
                started = true;
                return trial;
            }
        } finally {
            if (!started) {
                free.release();
            }
        }
    }

    private Display display() throws IOException, InterruptedException {
        Display display = idle.poll();
        if (display == null) {
            synchronized (this) {
                requireOpen();
                display = new Display(Files.createTempDirectory(folder, "display-"));
                open.add(display);
            }
        }
        // The server takes a moment to notice that the last program has gone.
        for (int i = 0; i < 500 && display.window().isPresent(); i++) {
            Thread.sleep(Trial.POLL_MILLIS);
        }
        return display;
    }

    private void requireOpen() throws InterruptedException {
        if (closed) {
            throw new InterruptedException("the grading was stopped");
        }
    }

    private synchronized void forget(Trial trial) {
        open.remove(trial);
    }

    private void clear() {
        List<Closeable> left;
        synchronized (this) {
            closed = true;
            left = new ArrayList<>(open);
        }
        Collections.reverse(left);
        try {
            IOUtils.close(left.toArray(Closeable[]::new));
            FileUtils.deleteDirectory(folder.toFile());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() {
        clear();
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException exiting) {
            // The hook finds nothing left to clear.
        }
    }
}

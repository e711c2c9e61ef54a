package dev.yendor.env;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Shares the rows of a step between the calling thread and some others. The caller waits for rows and not for threads,
 * so one that is slow to wake costs only the rows that it did not take.
 */
final class Workers {
    private final int rows;
    private final Workspace own = new Workspace();
    private final List<Thread> others = new ArrayList<>();
    private final AtomicInteger next;
    private final AtomicInteger done = new AtomicInteger();
    private final AtomicReference<@Nullable RuntimeException> failure = new AtomicReference<>();
    private volatile ObjIntConsumer<Workspace> work = (workspace, row) -> {};

    Workers(int threads, int rows) {
        this.rows = rows;
        next = new AtomicInteger(rows);
        while (others.size() + 1 < Math.min(threads, rows)) {
            var thread = new Thread(this::serve, "env-" + (others.size() + 1));
            thread.setDaemon(true);
            // Its row would never be done, and the caller would wait for ever.
            thread.setUncaughtExceptionHandler((dead, error) -> {
                System.err.println(error);
                Runtime.getRuntime().halt(1);
            });
            others.add(thread);
        }
        others.forEach(Thread::start);
    }

    /** That of the calling thread. */
    Workspace workspace() {
        return own;
    }

    /** Does the work for every row, and then throws the first failure, if there was one. */
    void forEachRow(ObjIntConsumer<Workspace> task) {
        work = task;
        done.set(0);
        next.set(0);
        others.forEach(LockSupport::unpark);
        takeRows(own);
        while (done.get() < rows) {
            Thread.yield();
        }
        RuntimeException first = failure.getAndSet(null);
        if (first != null) {
            throw first;
        }
    }

    private void serve() {
        var workspace = new Workspace();
        while (true) {
            takeRows(workspace);
            LockSupport.park();
        }
    }

    private void takeRows(Workspace workspace) {
        for (int row = next.getAndIncrement(); row < rows; row = next.getAndIncrement()) {
            try {
                work.accept(workspace, row);
            } catch (RuntimeException e) {
                failure.compareAndSet(null, e);
            }
            done.incrementAndGet();
        }
    }
}

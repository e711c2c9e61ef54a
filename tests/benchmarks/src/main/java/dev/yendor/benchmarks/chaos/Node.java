package dev.yendor.benchmarks.chaos;

import static java.util.Objects.requireNonNull;

import dev.yendor.harness.Scratch;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** One process of a {@link Cluster}. Whenever it has ended it is started again, as a launcher or a kubelet would. */
final class Node implements AutoCloseable {
    final String name;
    private final Supplier<Optional<ProcessHandle>> process;
    private final Runnable start;
    private final Runnable kill;
    private final BooleanSupplier ready;
    private final Thread keeper = new Thread(this::keep);
    private volatile boolean closed;

    Node(String name, Supplier<Optional<ProcessHandle>> process, Runnable start, Runnable kill, BooleanSupplier ready) {
        this.name = name;
        this.process = process;
        this.start = start;
        this.kill = kill;
        this.ready = ready;
        keeper.setDaemon(true);
        keeper.start();
    }

    static Node of(String name, ProcessBuilder command, BooleanSupplier ready) {
        var running = new AtomicReference<Optional<ProcessHandle>>(Optional.empty());
        Supplier<Optional<ProcessHandle>> process =
                () -> requireNonNull(running.get()).filter(ProcessHandle::isAlive);
        return new Node(
                name,
                process,
                () -> running.set(Optional.of(Scratch.call(command::start).toHandle())),
                () -> process.get().ifPresent(handle -> {
                    handle.destroyForcibly();
                    handle.onExit().join();
                }),
                ready);
    }

    private void keep() {
        while (!closed) {
            try {
                synchronized (this) {
                    if (!closed && process.get().isEmpty()) {
                        start.run();
                    }
                }
            } catch (AssertionError | RuntimeException failed) {
                System.err.println("  " + name + " did not start, and will be tried again");
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(500));
        }
    }

    synchronized void kill() {
        if (process.get().isPresent()) {
            kill.run();
        }
    }

    /** Asks it to end, as a rolling update does, and waits until it has. */
    synchronized void terminate() {
        process.get().ifPresent(handle -> {
            handle.destroy();
            handle.onExit().join();
        });
    }

    /** Returns what lets it go on. */
    Runnable pause() {
        Optional<ProcessHandle> paused = process.get();
        paused.ifPresent(handle -> Scratch.signal("STOP", handle));
        return () -> paused.ifPresent(handle -> Scratch.signal("CONT", handle));
    }

    boolean isReady() {
        return process.get().isPresent() && ready.getAsBoolean();
    }

    @Override
    public void close() {
        closed = true;
        kill();
    }
}

package dev.yendor.launcher;

import dev.yendor.command.FailedException;
import java.io.IOException;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Starts a stack's processes, restarts any that dies or hangs, and stops them all when it is itself told to stop. */
final class Supervisor {
    static final Duration START_TIME = Duration.ofMinutes(4);

    private static final Duration FIRST_RESTART = Duration.ofMillis(200);
    private static final Duration SLOWEST_RESTART = Duration.ofSeconds(10);
    private static final int ENDED_BY_SIGTERM = 143;
    private static final Duration SETTLED = Duration.ofSeconds(30);

    private static final Duration BETWEEN_ROUNDS = Duration.ofSeconds(5);

    private final StackOptions options;
    private final DataFolder data;
    private final Thread supervising = Thread.currentThread();
    private final List<Child> children = new ArrayList<>();
    private List<DataFolder.ProcessEntry> recorded = List.of();
    private boolean started;
    private volatile boolean stopping;

    private final class Child {
        final Program program;
        final long logStart;
        volatile Process process;
        Instant born = Instant.now();
        Duration delay = FIRST_RESTART;

        @Nullable
        Instant due;

        Child(Program program) throws IOException {
            this.program = program;
            logStart = data.log(program.name()).toFile().length();
            process = launch();
        }

        /** Its end wakes the supervisor. */
        Process launch() throws IOException {
            Process launched = program.start(data, options.heap);
            launched.onExit().thenRun(() -> LockSupport.unpark(supervising));
            return launched;
        }

        DataFolder.ProcessEntry member() {
            return new DataFolder.ProcessEntry(program.name(), process.pid(), program.port());
        }
    }

    Supervisor(StackOptions options, DataFolder data) {
        this.options = options;
        this.data = data;
    }

    /** Returns only by throwing: the stack runs until this JVM is told to exit. */
    void run(Runnable whenReady) throws IOException {
        FileLock lock = data.tryLock().orElseThrow(() -> alreadyUp(data));
        try (var ignored = lock.channel()) {
            data.processList().ifPresent(orphaned -> Jvm.stop(data, orphaned.processes()));
            List<Program> programs = Program.all(options, data);
            programs.forEach(Supervisor::requireFreePorts);
            Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
            try {
                start(programs);
                children.forEach(this::watch);
                whenReady.run();
                while (true) {
                    LockSupport.parkNanos((allAlive() ? BETWEEN_ROUNDS : FIRST_RESTART).toNanos());
                    supervise();
                }
            } finally {
                stop();
            }
        }
    }

    static FailedException alreadyUp(DataFolder data) {
        return new FailedException("Yendor is already running from " + data.path()
                + data.processList()
                        .map(processList -> ", at " + processList.url())
                        .orElse("")
                + ". Stop it with 'yendor down', or choose another --data folder.");
    }

    private static void requireFreePorts(Program program) {
        program.ports().filter(port -> !Probe.isFree(port)).findFirst().ifPresent(port -> {
            throw new FailedException("Port " + port + ", which " + program.name()
                    + " needs, is in use. Stop what is using it, or choose another --port; Yendor uses up to "
                    + StackOptions.PORTS + " ports from there.");
        });
    }

    private void start(List<Program> programs) throws IOException {
        synchronized (this) {
            for (Program program : programs) {
                children.add(new Child(program));
            }
            record();
        }
        List<Child> waiting = new ArrayList<>(children);
        Jvm.await(START_TIME, () -> {
            while (!waiting.isEmpty() && Probe.isReady(waiting.get(0).member())) {
                waiting.remove(0);
            }
            return waiting.isEmpty() || !allAlive();
        });
        synchronized (this) {
            Optional<Child> failed = children.stream()
                    .filter(child -> !child.process.isAlive())
                    .findFirst()
                    .or(() -> waiting.stream().findFirst());
            if (failed.isPresent()) {
                Path log = data.log(failed.get().program.name());
                throw new FailedException(
                        stopping
                                ? "Stopped."
                                : failed.get().program.name() + " did not start. From " + log + ":\n"
                                        + Jvm.lastLines(log, failed.get().logStart));
            }
            started = true;
            record();
        }
    }

    private boolean allAlive() {
        return children.stream().allMatch(child -> child.process.isAlive());
    }

    /** Kills a child that hangs, which then is restarted like any that has died. Each has a thread, since a check may be slow. */
    private void watch(Child child) {
        // Kafka stalls while it recovers its logs, and everything else waits for it.
        Duration silence = Duration.ofSeconds(options.hangTimeout)
                .multipliedBy(child.program.name().equals(Program.KAFKA) ? 2 : 1);
        var thread = new Thread(
                () -> {
                    for (boolean hasBeenReady = true; ; hasBeenReady = false) {
                        watch(child, child.process, silence, hasBeenReady);
                        LockSupport.parkNanos(Liveness.BETWEEN_DOUBTS.toNanos());
                    }
                },
                "liveness of " + child.program.name());
        thread.setDaemon(true);
        thread.start();
    }

    private void watch(Child child, Process process, Duration silence, boolean hasBeenReady) {
        var liveness = new Liveness(silence, Instant.now());
        liveness.hear(hasBeenReady ? Probe.Answer.UP : Probe.Answer.NONE, Instant.now());
        while (process.isAlive() && !stopping) {
            LockSupport.parkNanos(liveness.untilNextCheck().toNanos());
            liveness.hear(Probe.ask(child.member(), "live"), Instant.now())
                    .filter(reason -> !stopping)
                    .ifPresent(reason -> {
                        System.err.println(child.program.name() + " " + reason + ", and is being killed.");
                        process.destroyForcibly();
                    });
        }
    }

    private synchronized void supervise() {
        for (Child child : stopping ? List.<Child>of() : children) {
            try {
                restartIfEnded(child);
                if (!members().equals(recorded)) {
                    record();
                }
                Jvm.rotate(data.log(child.program.name()));
            } catch (IOException e) {
                // Most likely the disk is full. The other processes still need their supervisor.
                LockSupport.parkNanos(FIRST_RESTART.toNanos());
            }
        }
    }

    private void restartIfEnded(Child child) throws IOException {
        Instant now = Instant.now();
        if (child.process.isAlive()) {
            child.due = null;
        } else if (child.due == null) {
            boolean settled = child.born.plus(SETTLED).isBefore(now);
            child.delay =
                    settled ? FIRST_RESTART : Collections.min(List.of(child.delay.multipliedBy(2), SLOWEST_RESTART));
            child.due = now.plus(child.delay);
            System.err.println(child.program.name() + " ended with status " + child.process.exitValue()
                    + " and is being restarted.");
        } else if (now.isAfter(child.due)) {
            child.process = child.launch();
            child.born = now;
            child.due = null;
        }
    }

    private void record() throws IOException {
        data.write(new DataFolder.ProcessList(
                options.url(), ProcessHandle.current().pid(), started, members()));
        recorded = members();
    }

    private List<DataFolder.ProcessEntry> members() {
        return children.stream().map(Child::member).toList();
    }

    private synchronized void stop() {
        stopping = true;
        Jvm.stop(data, members());
        // One that was only just started may not have become a JVM yet.
        children.forEach(child -> child.process.destroyForcibly());
        try {
            data.forgetProcessList();
            for (Child child : children) {
                child.program
                        .classData()
                        .finish(started && child.process.onExit().join().exitValue() == ENDED_BY_SIGTERM);
            }
        } catch (IOException e) {
            System.err.println("yendor: " + e);
        }
    }
}

package dev.yendor.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Free ports, temporary folders, child processes and patience. */
public final class Scratch {
    private static final int PORTS = 20;
    private static final Set<Integer> TAKEN = ConcurrentHashMap.newKeySet();
    private static final long SHORTEST_POLL = TimeUnit.MILLISECONDS.toNanos(50);

    /** Tests ask less often as a wait goes on, since asking slows what they wait for. A benchmark must see the end at once. */
    private static final long LONGEST_POLL = TimeUnit.MILLISECONDS.toNanos(Long.getLong("longest-poll-ms", 50));

    private Scratch() {}

    /** The project's root folder. */
    public static Path project() {
        Path folder = Path.of("").toAbsolutePath();
        while (!Files.isDirectory(folder.resolve("platform/contracts"))) {
            folder = requireNonNull(folder.getParent(), "run this inside the project");
        }
        return folder;
    }

    /** The first of 20 free ports in a row, below those that the system hands to clients. */
    public static int ports() {
        return new Random()
                .ints(200, 500, 1000)
                .map(block -> block * PORTS)
                .filter(first -> IntStream.range(first, first + PORTS).allMatch(Scratch::isFree) && TAKEN.add(first))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isFree(int port) {
        try (var ignored = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    public static Path folder() {
        return call(() -> Files.createTempDirectory("yendor-test-"));
    }

    public static void delete(Path folder) {
        run(List.of("rm", "-rf", folder.toString()));
    }

    /** Runs a program to its end, and returns what it printed. It must succeed. */
    public static String run(List<String> command) {
        return call(() -> {
            Process process = new ProcessBuilder(command)
                    .directory(new File("/"))
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.waitFor() != 0) {
                throw new AssertionError(command + " failed: " + output);
            }
            return output;
        });
    }

    /** Sends a signal to a process and all that it has started. One that has ended is passed over. */
    public static void signal(String signal, ProcessHandle process) {
        String pids = Stream.concat(Stream.of(process), process.descendants())
                .map(each -> String.valueOf(each.pid()))
                .collect(Collectors.joining(" "));
        run(List.of("sh", "-c", "kill -" + signal + " " + pids + " || true"));
    }

    /** Runs a program as root, through sudo if need be. */
    public static void asRoot(String... command) {
        Stream<String> sudo = "root".equals(System.getProperty("user.name")) ? Stream.empty() : Stream.of("sudo", "-n");
        run(Stream.concat(sudo, Stream.of(command)).toList());
    }

    /** Polls until the condition holds. A connection that fails counts as "not yet". */
    public static void until(String what, int seconds, BooleanSupplier condition) {
        long start = System.nanoTime();
        long deadline = start + TimeUnit.SECONDS.toNanos(seconds);
        Exception last = null;
        while (System.nanoTime() < deadline) {
            try {
                if (condition.getAsBoolean()) {
                    return;
                }
            } catch (UncheckedIOException e) {
                last = e;
            }
            LockSupport.parkNanos(Math.max(SHORTEST_POLL, Math.min((System.nanoTime() - start) / 8, LONGEST_POLL)));
        }
        throw new AssertionError("After " + seconds + " s, still waiting for " + what, last);
    }

    /** Calls something that throws checked exceptions. */
    public static <T> T call(Callable<T> action) {
        try {
            return action.call();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}

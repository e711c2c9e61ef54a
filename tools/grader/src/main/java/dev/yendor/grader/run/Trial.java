package dev.yendor.grader.run;

import dev.yendor.grader.x11.Display;
import dev.yendor.grader.x11.Window;
import dev.yendor.render.texture.Picture;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** One run of the graded program. Closing it ends every process that it started, and deletes its folder. */
public final class Trial implements AutoCloseable {
    public static final int POLL_MILLIS = 20;

    /** No core dumps, and no file past 256 MiB, in blocks of 512 bytes. */
    private static final String WITHIN_LIMITS = "ulimit -c 0; ulimit -f 524288; exec \"$@\"";

    /** Window checks wait several times in one run. Past this many time limits, it is ended whatever is waiting. */
    private static final int LIMITS_A_RUN = 6;

    private static final int FIRST_SIGNAL = 129;
    private static final int LAST_SIGNAL = 159;
    private static final Map<Integer, String> SIGNALS = Map.of(
            4,
            "illegal instruction",
            6,
            "abort",
            7,
            "bus error",
            8,
            "arithmetic fault",
            9,
            "killed",
            11,
            "segmentation fault",
            25,
            "a file past 256 MiB");
    private static final Pattern SANITIZER = Pattern.compile("ERROR: (\\w+Sanitizer:[\\w -]*)");

    private final Path folder;
    private final @Nullable Display display;
    private final Duration timeLimit;
    private final Process process;
    private final Output output;
    private final ProcessTree processes;
    private final CompletableFuture<Void> watchdog;

    /** Something that is waited for. */
    public interface Condition {
        boolean holds() throws IOException;
    }

    Trial(List<String> command, Path folder, @Nullable Display display, Duration timeLimit) throws IOException {
        this.folder = folder;
        this.display = display;
        this.timeLimit = timeLimit;
        var builder = new ProcessBuilder("/bin/sh", "-c", WITHIN_LIMITS, "sh");
        if (Workspace.isInstalled("setsid")) {
            builder.command().add("setsid");
        }
        builder.command().addAll(command);
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        builder.environment().putAll(display == null ? Map.of() : display.environment());
        process = builder.directory(folder.toFile()).redirectErrorStream(true).start();
        process.getOutputStream().close();
        processes = new ProcessTree(process.toHandle(), folder);
        output = new Output(process.getInputStream(), processes::end);
        watchdog = CompletableFuture.runAsync(
                processes::end,
                CompletableFuture.delayedExecutor(LIMITS_A_RUN * timeLimit.toMillis(), TimeUnit.MILLISECONDS));
    }

    public Duration timeLimit() {
        return timeLimit;
    }

    public boolean isRunning() {
        return process.isAlive();
    }

    /** Waits until a condition holds, and returns false if the program ends or the time passes first. */
    public boolean await(Duration longest, Condition condition) throws IOException, InterruptedException {
        long end = System.nanoTime() + longest.toNanos();
        while (!condition.holds()) {
            if (process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS) || System.nanoTime() > end) {
                return false;
            }
        }
        return true;
    }

    public boolean awaitExit(Duration longest) throws InterruptedException {
        return process.waitFor(longest.toMillis(), TimeUnit.MILLISECONDS);
    }

    public Optional<Window> window() throws IOException {
        return display == null ? Optional.empty() : display.window();
    }

    /** What its window shows, if it has one. */
    public Optional<Picture> picture() throws IOException {
        Optional<Window> window = window();
        return window.isEmpty() ? Optional.empty() : window.get().picture();
    }

    /** Of a program that has ended. */
    public int exitStatus() {
        return process.exitValue();
    }

    /** Standard output and standard error together, without terminal colours. */
    public String output() {
        return output.text(!isRunning());
    }

    /** How it crashed, or that it passed the output limit. */
    public Optional<String> mishap() {
        if (isRunning()) {
            return Optional.empty();
        }
        Matcher sanitizer = SANITIZER.matcher(output());
        if (output.isPastLimit()) {
            return Optional.of("flood: it printed more than " + (Output.MOST_BYTES >> 20) + " MiB, and was stopped");
        }
        if (exitStatus() >= FIRST_SIGNAL && exitStatus() <= LAST_SIGNAL) {
            int signal = exitStatus() - FIRST_SIGNAL + 1;
            return Optional.of(
                    "crash: signal " + signal + (SIGNALS.containsKey(signal) ? " (" + SIGNALS.get(signal) + ")" : ""));
        }
        return sanitizer.find() ? Optional.of("crash: " + sanitizer.group(1).strip()) : Optional.empty();
    }

    /** Why it did not do something that was waited for. */
    public String whyNot(String deed) {
        return mishap().orElseGet(() -> isRunning()
                ? "hang: it did not " + deed + " within " + timeLimit.toSeconds() + " s"
                : "it exited with status " + exitStatus() + " and did not " + deed);
    }

    /** The BMP that has appeared in its folder. */
    public Optional<Path> savedPicture() throws IOException {
        try (Stream<Path> files = Files.walk(folder, 2)) {
            return files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".bmp"))
                    .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .min(Comparator.naturalOrder());
        } catch (UncheckedIOException changing) {
            return Optional.empty();
        }
    }

    @Override
    public synchronized void close() throws IOException {
        watchdog.cancel(false);
        processes.end();
        process.onExit().join();
        FileUtils.deleteDirectory(folder.toFile());
    }
}

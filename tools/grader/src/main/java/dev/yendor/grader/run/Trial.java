package dev.yendor.grader.run;

import static java.util.Objects.requireNonNull;

import dev.yendor.grader.x11.Display;
import dev.yendor.grader.x11.Keyboard;
import dev.yendor.grader.x11.Window;
import dev.yendor.render.texture.Picture;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One run of the graded program. Closing it ends every process that it started, and deletes its folder. */
public final class Trial implements Closeable {
    public static final int POLL_MILLIS = 20;

    private static final Duration BETWEEN_SEARCHES = Duration.ofMillis(250);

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
    private final Runnable whenClosed;
    private final long born = System.nanoTime();
    private Start start = Start.HUNG;
    private Duration startTime = Duration.ZERO;
    private boolean hasHadWindow;
    private boolean closed;

    /** How far a program has come by itself. */
    public enum Start {
        ENDED,
        DRAWN,
        SAVED,
        /** It has a window with nothing in it. Many open theirs before they load textures. */
        BLANK,
        HUNG
    }

    /** Something that is waited for. */
    public interface Condition {
        boolean holds() throws IOException;
    }

    Trial(List<String> command, Path folder, @Nullable Display display, Duration timeLimit, Runnable whenClosed)
            throws IOException {
        this.whenClosed = whenClosed;
        this.folder = folder;
        this.display = display;
        this.timeLimit = timeLimit;
        ProcessBuilder builder = Programs.onTerminal(command);
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"));
        builder.environment().putAll(display == null ? Map.of() : display.environment());
        // One leak would otherwise fail every check.
        builder.environment().put("ASAN_OPTIONS", "detect_leaks=0");
        process = builder.directory(folder.toFile()).start();
        processes = new ProcessTree(process.toHandle(), folder);
        output = new Output(process.getInputStream(), processes::end);
        watchdog = CompletableFuture.runAsync(
                processes::end,
                CompletableFuture.delayedExecutor(LIMITS_A_RUN * timeLimit.toMillis(), TimeUnit.MILLISECONDS));
    }

    Start awaitStart(Duration patience, boolean save) throws IOException, InterruptedException {
        var search = new AtomicLong(born + BETWEEN_SEARCHES.toNanos());
        Condition saved = () -> {
            boolean due = save && System.nanoTime() > search.get();
            search.addAndGet(due ? BETWEEN_SEARCHES.toNanos() : 0);
            return due && savedPicture().isPresent();
        };
        boolean seen = await(patience, () -> window().isPresent() || saved.holds());
        hasHadWindow = seen && (!save || window().isPresent());
        boolean drawn = hasHadWindow
                && await(Collections.min(List.of(patience, timeLimit.dividedBy(3))), () -> isDrawn() || saved.holds());
        if (!isRunning()) {
            start = Start.ENDED;
        } else if (save && savedPicture().isPresent()) {
            start = Start.SAVED;
        } else if (seen) {
            start = drawn ? Start.DRAWN : Start.BLANK;
        }
        startTime = Duration.ofNanos(System.nanoTime() - born);
        return start;
    }

    private boolean isDrawn() throws IOException {
        Optional<Window> window = window();
        return window.isPresent() && window.get().isDrawn();
    }

    public boolean hasHadWindow() {
        return hasHadWindow;
    }

    public Start start() {
        return start;
    }

    Duration startTime() {
        return startTime;
    }

    public Path folder() {
        return folder;
    }

    /** Gives its window the keyboard, and presses keys there. */
    public Keyboard keyboard() throws IOException {
        Optional<Window> window = window();
        if (window.isPresent()) {
            window.get().focus();
        }
        return requireNonNull(display).keyboard();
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

    /** What its terminal shows, without colours. */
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
                : "it exited with status " + exitStatus() + " and did not " + deed + lastWords(output()));
    }

    /** The last line of an output that says something, as the end of a sentence. */
    public static String lastWords(String output) {
        return output.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.equals("Error"))
                .reduce((earlier, later) -> later)
                .map(line -> ", saying \"" + StringUtils.abbreviate(line, 100) + "\"")
                .orElse("");
    }

    /** The BMP that it has written, anywhere in its folder. */
    public Optional<Path> savedPicture() throws IOException {
        try (Stream<Path> files = Files.find(
                folder,
                Integer.MAX_VALUE,
                (file, facts) -> OwnFiles.isBmp(file)
                        && facts.isRegularFile()
                        && !facts.lastModifiedTime().equals(OwnFiles.COPIED))) {
            return files.min(Comparator.naturalOrder());
        } catch (UncheckedIOException changing) {
            return Optional.empty();
        }
    }

    @Override
    public synchronized void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try {
            watchdog.cancel(false);
            processes.end();
            process.onExit().join();
            FileUtils.deleteDirectory(folder.toFile());
        } finally {
            whenClosed.run();
        }
    }
}

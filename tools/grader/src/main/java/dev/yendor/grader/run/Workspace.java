package dev.yendor.grader.run;

import dev.yendor.grader.scene.TestScene;
import dev.yendor.grader.x11.Display;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** All that a grading leaves on the machine while it lasts: a folder, perhaps a display, and one running program. */
public final class Workspace implements AutoCloseable {
    private final Path program;
    private final List<Path> links;
    private final Duration timeLimit;
    private final Path folder;
    private final Thread onInterrupt = new Thread(this::clear);
    private @Nullable Display display;
    private @Nullable Trial trial;
    private boolean closed;

    /** @param links files and folders of the program's own, which each run's folder gets a link to */
    public Workspace(Path program, List<Path> links, Duration timeLimit) throws IOException {
        this.program = program;
        this.links = links;
        this.timeLimit = timeLimit;
        folder = Files.createTempDirectory("yendor-grade-").toRealPath();
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    public static boolean isInstalled(String command) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .anyMatch(place -> Files.isExecutable(Path.of(place, command)));
    }

    /** From here on, every run has a private display. */
    public synchronized void openDisplay() throws IOException {
        display = new Display(folder);
    }

    public Optional<Display> display() {
        return Optional.ofNullable(display);
    }

    /** Starts the program on a scene. The run before must be closed. */
    public Trial start(TestScene scene, boolean save) throws IOException, InterruptedException {
        // The server takes a moment to notice that the last program has gone.
        for (int i = 0; i < 100 && display != null && display.window().isPresent(); i++) {
            Thread.sleep(Trial.POLL_MILLIS);
        }
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(scene.arguments());
        if (save && !scene.arguments().isEmpty()) {
            command.add("--save");
        }
        synchronized (this) {
            if (closed) {
                throw new InterruptedException("the grading was stopped");
            }
            trial = new Trial(command, furnish(scene), display, timeLimit);
            return trial;
        }
    }

    private Path furnish(TestScene scene) throws IOException {
        Path own = Files.createTempDirectory(folder, "run-");
        for (Map.Entry<String, byte[]> file : scene.files().entrySet()) {
            Path path = own.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue());
        }
        for (Path link : links) {
            link(own.resolve(link.getFileName()), link);
        }
        return own;
    }

    /** A folder that the scene has too, such as {@code textures}, gets a link for each of its entries. */
    private static void link(Path place, Path target) throws IOException {
        if (!Files.exists(place)) {
            Files.createSymbolicLink(place, target);
        } else if (Files.isDirectory(place, LinkOption.NOFOLLOW_LINKS) && Files.isDirectory(target)) {
            try (Stream<Path> entries = Files.list(target)) {
                for (Path entry : entries.toList()) {
                    link(place.resolve(entry.getFileName()), entry);
                }
            }
        }
    }

    private synchronized void clear() {
        closed = true;
        try {
            if (trial != null) {
                trial.close();
            }
            if (display != null) {
                display.close();
            }
            FileUtils.deleteDirectory(folder.toFile());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            clear();
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        }
    }
}

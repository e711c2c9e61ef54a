package dev.yendor.grader.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.yendor.grader.scene.TestScene;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Runs one program, each time in a fresh folder with a scene and the program's own files. */
public final class Workspace {
    private static final int MOST_BYTES_READ = 64 << 20;

    private final Slots slots;
    private final Path program;
    private final Duration timeLimit;
    private final OwnFiles ownFiles;
    private final Starts starts = new Starts();
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private volatile boolean draws;

    /** What a program's bytes give away. */
    public enum Trait {
        COMPILED("\u007fELF"),
        SANITIZED("__asan_init"),
        USES_OPENGL("glfwInit");

        private final String mark;

        Trait(String mark) {
            this.mark = mark;
        }
    }

    /** @param links files and folders that the program needs, besides those that are found */
    public Workspace(Slots slots, Path program, List<Path> links, Duration timeLimit) throws IOException {
        this.slots = slots;
        this.program = program;
        this.timeLimit = timeLimit;
        try (InputStream in = Files.newInputStream(program)) {
            String text = new String(in.readNBytes(MOST_BYTES_READ), ISO_8859_1);
            ownFiles = OwnFiles.of(program, text, links);
            Stream.of(Trait.values()).filter(trait -> text.contains(trait.mark)).forEach(traits::add);
        }
    }

    public Slots slots() {
        return slots;
    }

    public Starts starts() {
        return starts;
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    /** Runs the program until it has ended, drawn or saved. One that hangs on the way is tried again. */
    public Trial start(TestScene scene, boolean save) throws IOException, InterruptedException {
        List<String> failures = new ArrayList<>();
        for (int attempt = 1; ; attempt++) {
            Duration patience = starts.patience(attempt, timeLimit);
            Trial trial = start(List.of(), scene, save, patience, timeLimit);
            boolean stuck = trial.start() == Trial.Start.HUNG || trial.start() == Trial.Start.BLANK && draws;
            if (!stuck && !(starts.isFlaky() && trial.mishap().isPresent())) {
                // A start that takes nearly as long as was waited shows a slow machine, not a hang.
                if (trial.startTime().multipliedBy(10).compareTo(timeLimit) < 0) {
                    failures.forEach(starts::failedByChance);
                }
                return trial;
            }
            if (attempt >= starts.tries()) {
                return trial;
            }
            if (patience.equals(timeLimit)) {
                failures.add(trial.whyNot("draw or exit"));
            }
            trial.close();
        }
    }

    /** As {@link #start}, with no second try. */
    public Trial startOnce(TestScene scene, boolean save) throws IOException, InterruptedException {
        return start(List.of(), scene, save, timeLimit, timeLimit);
    }

    /** Runs the program under another, which makes it some times slower. */
    public Trial startUnder(List<String> tool, TestScene scene, int slower) throws IOException, InterruptedException {
        return start(tool, scene, false, timeLimit.multipliedBy(slower), timeLimit.multipliedBy(slower));
    }

    private Trial start(List<String> tool, TestScene scene, boolean save, Duration patience, Duration limit)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(tool);
        command.add(program.toString());
        command.addAll(scene.arguments());
        if (save && !scene.arguments().isEmpty()) {
            command.add("--save");
        }
        Trial trial = slots.start((folder, display, whenClosed) -> {
            for (Map.Entry<String, byte[]> file : scene.files().entrySet()) {
                Path path = folder.resolve(file.getKey()).normalize();
                Files.createDirectories(path.getParent());
                Files.write(path, file.getValue());
            }
            ownFiles.putIn(folder);
            return new Trial(command, folder, display, limit, whenClosed);
        });
        try {
            Trial.Start start = trial.awaitStart(patience, save);
            if (tool.isEmpty()
                    && (start == Trial.Start.DRAWN
                            || save && trial.savedPicture().isPresent())) {
                starts.succeeded(trial.startTime());
            }
            if (start == Trial.Start.DRAWN) {
                draws = true;
            }
            return trial;
        } catch (IOException | InterruptedException | RuntimeException e) {
            trial.close();
            throw e;
        }
    }
}

package dev.yendor.grader.picture;

import dev.yendor.grader.run.Trial;
import dev.yendor.grader.run.Workspace;
import dev.yendor.grader.scene.TestScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Reads the BMP that {@code --save} writes. */
public record SavedFrames(Workspace workspace) implements FrameSource {
    private static final Duration STILL = Duration.ofMillis(300);

    @Override
    public Photo take(TestScene scene) throws NoPictureException, IOException, InterruptedException {
        try (Trial trial = workspace.start(scene, true)) {
            trial.awaitExit(
                    trial.start() == Trial.Start.HUNG
                            ? Duration.ZERO
                            : trial.timeLimit().dividedBy(3));
            boolean plays = trial.window().isPresent();
            Path file = trial.savedPicture()
                    .orElseThrow(() -> new NoPictureException(
                            plays
                                    ? "it opens its window, and does not write a .bmp file"
                                    : trial.whyNot("write a .bmp file"),
                            trial.output()));
            // It may be writing still, a few bytes at a time.
            long size;
            do {
                size = Files.size(file);
            } while (!trial.awaitExit(STILL) && Files.size(file) > size);
            List<String> flaws = new ArrayList<>(trial.mishap().map(mishap -> mishap + " after saving").stream()
                    .toList());
            List<String> remarks =
                    new ArrayList<>(trial.isRunning() ? List.of("it does not exit after saving") : List.of());
            if (!Files.getPosixFilePermissions(file).contains(PosixFilePermission.OWNER_READ)
                    && file.toFile().setReadable(true)) {
                remarks.add("its owner may not read the BMP; give open() a mode");
            }
            try {
                return new Photo(Bmp.read(Files.readAllBytes(file), remarks::add), flaws, remarks, trial.output());
            } catch (NoPictureException malformed) {
                throw new NoPictureException(
                        flaws.isEmpty() ? malformed.why() : trial.whyNot("finish"), trial.output());
            }
        }
    }
}

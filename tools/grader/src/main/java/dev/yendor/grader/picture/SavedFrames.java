package dev.yendor.grader.picture;

import dev.yendor.grader.run.Trial;
import dev.yendor.grader.run.Workspace;
import dev.yendor.grader.scene.TestScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads the BMP that {@code --save} writes. */
public record SavedFrames(Workspace workspace) implements FrameSource {
    @Override
    public Photo take(TestScene scene) throws NoPictureException, IOException, InterruptedException {
        try (Trial trial = workspace.start(scene, true)) {
            trial.awaitExit(trial.timeLimit());
            Path file = trial.savedPicture()
                    .orElseThrow(() -> new NoPictureException(
                            trial.whyNot("write a .bmp file")
                                    + (workspace.display().isEmpty() ? "; if it needs a display, install Xvfb" : ""),
                            trial.output()));
            List<String> flaws = new ArrayList<>();
            if (trial.isRunning() || trial.mishap().isPresent()) {
                flaws.add(trial.whyNot("exit after saving"));
            }
            if (!Files.isReadable(file) && file.toFile().setReadable(true)) {
                flaws.add("its owner may not read the BMP; give open() a mode");
            }
            return new Photo(Bmp.read(Files.readAllBytes(file), flaws::add), flaws, trial.output());
        }
    }
}

package dev.yendor.grader.picture;

import dev.yendor.grader.run.Trial;
import dev.yendor.grader.run.Workspace;
import dev.yendor.grader.scene.TestScene;
import dev.yendor.render.texture.Picture;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Reads the program's window. */
public record WindowFrames(Workspace workspace) implements FrameSource {
    /** A window that never rests, as with an animation, is taken as it is after this many looks. */
    private static final int MOST_LOOKS = 10;

    @Override
    public Photo take(TestScene scene) throws NoPictureException, IOException, InterruptedException {
        try (Trial trial = workspace.start(scene, false)) {
            return new Photo(settled(trial), List.of(), trial.output());
        }
    }

    /** The window once it has walls and has stopped changing; or as it is at the time limit, if it has none by then. */
    public static Picture settled(Trial trial) throws NoPictureException, IOException, InterruptedException {
        var latest = new ArrayDeque<Picture>();
        var looks = new AtomicInteger();
        trial.await(trial.timeLimit(), () -> {
            Optional<Picture> now = trial.picture();
            if (now.isEmpty()) {
                return false;
            }
            Picture before = latest.poll();
            latest.add(now.get());
            return before != null
                    && new WallHeights(now.get()).isWhole()
                    && (Arrays.equals(before.pixels(), now.get().pixels()) || looks.incrementAndGet() == MOST_LOOKS);
        });
        if (latest.isEmpty() || !trial.isRunning()) {
            throw new NoPictureException(
                    trial.whyNot(latest.isEmpty() ? "open a window" : "keep its window open"), trial.output());
        }
        return latest.remove();
    }
}

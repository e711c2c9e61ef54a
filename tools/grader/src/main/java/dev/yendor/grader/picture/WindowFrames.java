package dev.yendor.grader.picture;

import dev.yendor.grader.run.Trial;
import dev.yendor.grader.run.Workspace;
import dev.yendor.grader.scene.TestScene;
import dev.yendor.grader.x11.Keyboard;
import dev.yendor.render.texture.Picture;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** Reads the program's window. */
public record WindowFrames(Workspace workspace) implements FrameSource {
    /** A window that never rests, as with an animation, is taken as it is after this many looks. */
    private static final int MOST_LOOKS = 6;

    private static final int TAP_MILLIS = 150;

    @Override
    public Photo take(TestScene scene) throws NoPictureException, IOException, InterruptedException {
        try (Trial trial = workspace.start(scene, false)) {
            List<String> remarks = new ArrayList<>();
            return new Photo(first(trial, remarks::add), List.of(), remarks, trial.output());
        }
    }

    /** The first view of the scene. If the window shows something else, the keys that leave a menu are tried. */
    public Picture first(Trial trial, Consumer<String> remarks)
            throws NoPictureException, IOException, InterruptedException {
        Optional<Keyboard.Key> known = workspace.starts().menuKey();
        if (known.isPresent() && trial.isRunning()) {
            trial.keyboard().tap(known.get(), TAP_MILLIS);
        }
        Picture picture = settled(trial);
        for (Keyboard.Key key : List.of(Keyboard.Key.ENTER, Keyboard.Key.SPACE)) {
            if (!hasWalls(picture)) {
                trial.keyboard().tap(key, TAP_MILLIS);
                picture = settled(trial);
                if (hasWalls(picture)) {
                    workspace.starts().needs(key);
                    remarks.accept("it may show the scene only after a key is pressed");
                }
            }
        }
        return picture;
    }

    /** The window once it has walls and has stopped changing; or as it is after a while, if it has none by then. */
    public static Picture settled(Trial trial) throws NoPictureException, IOException, InterruptedException {
        var latest = new AtomicReference<Picture>();
        var looks = new AtomicInteger();
        trial.await(
                trial.start() == Trial.Start.HUNG
                        ? Duration.ZERO
                        : trial.timeLimit().dividedBy(3),
                () -> {
                    Picture now = trial.picture().orElse(null);
                    Picture before = now == null ? null : latest.getAndSet(now);
                    return now != null
                            && before != null
                            && hasWalls(now)
                            && (Arrays.equals(before.pixels(), now.pixels()) || looks.incrementAndGet() == MOST_LOOKS);
                });
        Picture last = latest.get();
        if (last == null || !trial.isRunning()) {
            throw new NoPictureException(
                    trial.whyNot(last == null ? "open a window" : "keep its window open"), trial.output());
        }
        return last;
    }

    private static boolean hasWalls(Picture picture) {
        return new WallHeights(Comparison.shrink(picture)).isWhole();
    }
}

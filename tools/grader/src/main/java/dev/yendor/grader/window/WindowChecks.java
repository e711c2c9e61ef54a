package dev.yendor.grader.window;

import dev.yendor.grader.check.Check;
import dev.yendor.grader.check.Evidence;
import dev.yendor.grader.check.Group;
import dev.yendor.grader.picture.Comparison;
import dev.yendor.grader.picture.NoPictureException;
import dev.yendor.grader.picture.WallHeights;
import dev.yendor.grader.picture.WindowFrames;
import dev.yendor.grader.run.Trial;
import dev.yendor.grader.run.Workspace;
import dev.yendor.grader.scene.Room;
import dev.yendor.grader.scene.SceneWriter;
import dev.yendor.grader.scene.TestScene;
import dev.yendor.grader.scene.Texture;
import dev.yendor.grader.x11.Keyboard;
import dev.yendor.grader.x11.Window;
import dev.yendor.render.texture.Picture;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Uses the program as a player would. Each check has a run of its own, so that none depends on another. */
public final class WindowChecks {
    /** Programs move by the frame or by the key press, at any rate, so taps start short and grow by a third. */
    private static final int LONGEST_TAP_MILLIS = 300;

    private static final Pattern COMPLAINT = Pattern.compile("Error|XIO:|X connection");

    private final Workspace workspace;
    private final Keyboard keyboard;
    private final TestScene scene;
    private final Consumer<Check> results;

    private interface Action {
        Check take(Trial trial, Window window, Picture first)
                throws NoPictureException, IOException, InterruptedException;
    }

    /** @param workspace has a display */
    public WindowChecks(Workspace workspace, SceneWriter writer, Consumer<Check> results) throws IOException {
        this.workspace = workspace;
        this.results = results;
        keyboard = workspace.display().orElseThrow().keyboard();
        // A pillar stands each way, so that a wrong starting direction does not fail these checks too.
        Room hall = new Room(16, 16, 'N')
                .put(0, -5, '1')
                .put(5, 0, '1')
                .put(0, 5, '1')
                .put(-5, 0, '1');
        scene = writer.scene(writer.header(Texture.BANDS) + hall);
    }

    public void run() throws IOException, InterruptedException {
        Check opens = check("opens", (trial, window, first) -> {
            boolean drawn = new WallHeights(first).pillars().size() == 1;
            return result(
                    "opens",
                    drawn,
                    drawn
                            ? "the scene is drawn in a window"
                            : "the window does not show the pillar ahead, so no key that moves was tried",
                    trial,
                    first,
                    first);
        });
        if (opens.passed()) {
            checkKey("key-w", Keyboard.Key.W, Motion.FORWARD);
            checkKey("key-s", Keyboard.Key.S, Motion.BACK);
            checkKey("key-a", Keyboard.Key.A, Motion.STEP_LEFT);
            checkKey("key-d", Keyboard.Key.D, Motion.STEP_RIGHT);
            checkKey("key-left", Keyboard.Key.LEFT, Motion.TURN_LEFT);
            checkKey("key-right", Keyboard.Key.RIGHT, Motion.TURN_RIGHT);
            check("redraw", this::redraw);
        } else if (opens.evidence().figures().get().isEmpty()) {
            return;
        }
        check("escape", (trial, window, first) -> {
            String before = trial.output();
            for (int tap = 0; tap < 3 && !trial.awaitExit(Duration.ofMillis(200L * tap)); tap++) {
                keyboard.tap(Keyboard.Key.ESCAPE, 50);
            }
            return exit("escape", trial, before);
        });
        check("close-button", (trial, window, first) -> {
            String before = trial.output();
            return window.requestClose()
                    ? exit("close-button", trial, before)
                    : plain(
                            "close-button",
                            Check.Verdict.FAIL,
                            "it does not listen for the close button, so it would be killed",
                            trial.output());
        });
    }

    private Check check(String name, Action action) throws IOException, InterruptedException {
        Check check;
        try (Trial trial = workspace.start(scene, false)) {
            Picture first = WindowFrames.settled(trial);
            Optional<Window> window = trial.window();
            if (window.isPresent()) {
                window.get().focus();
                check = action.take(trial, window.get(), first);
            } else {
                check = plain(name, Check.Verdict.FAIL, trial.whyNot("keep its window open"), trial.output());
            }
        } catch (NoPictureException none) {
            check = plain(name, Check.Verdict.FAIL, none.why(), none.output());
        }
        results.accept(check);
        return check;
    }

    private void checkKey(String name, Keyboard.Key key, Motion wanted) throws IOException, InterruptedException {
        check(name, (trial, window, first) -> {
            var before = new WallHeights(first);
            long end = System.nanoTime() + trial.timeLimit().toNanos();
            Picture last = first;
            Motion seen = Motion.NONE;
            for (double hold = 1;
                    seen == Motion.NONE
                            && System.nanoTime() < end
                            && !before.pillars().isEmpty(); ) {
                keyboard.tap(key, (long) hold);
                last = WindowFrames.settled(trial);
                hold = Math.min(LONGEST_TAP_MILLIS, hold * 4 / 3);
                seen = Motion.between(before, new WallHeights(last));
            }
            if (seen != wanted && seen != Motion.NONE) {
                // A frame caught half drawn has parts of two views.
                trial.awaitExit(Duration.ofMillis(LONGEST_TAP_MILLIS));
                last = WindowFrames.settled(trial);
                seen = Motion.between(before, new WallHeights(last));
            }
            return result(
                    name,
                    seen == wanted,
                    "it " + seen + (seen == wanted ? "" : "; a right one " + wanted),
                    trial,
                    first,
                    last);
        });
    }

    private Check redraw(Trial trial, Window window, Picture first)
            throws NoPictureException, IOException, InterruptedException {
        window.minimiseAndRestore();
        Picture after = WindowFrames.settled(trial);
        boolean drawn = new WallHeights(after).pillars().size() == 1;
        return result(
                "redraw",
                drawn,
                "after the window is minimised and restored, the walls are " + (drawn ? "" : "not ") + "drawn again",
                trial,
                first,
                after);
    }

    private Check exit(String name, Trial trial, String outputBefore) throws InterruptedException {
        if (!trial.awaitExit(trial.timeLimit()) || trial.mishap().isPresent()) {
            return plain(name, Check.Verdict.FAIL, trial.whyNot("exit"), trial.output());
        }
        String exits = "it exits with status " + trial.exitStatus();
        if (trial.exitStatus() == 0) {
            return plain(name, Check.Verdict.PASS, exits, trial.output());
        }
        boolean complains = COMPLAINT.matcher(trial.output()).results().count()
                > COMPLAINT.matcher(outputBefore).results().count();
        return complains
                ? plain(name, Check.Verdict.FAIL, exits + ", and reports an error", trial.output())
                : plain(
                        name,
                        Check.Verdict.NOTE,
                        exits + "; the subject names no status, but 0 is usual",
                        trial.output());
    }

    private Check plain(String name, Check.Verdict verdict, String detail, String output) {
        return new Check(Group.WINDOW, name, verdict, detail, new Evidence(scene.text(), output));
    }

    private Check result(String name, boolean passed, String detail, Trial trial, Picture before, Picture after) {
        List<Evidence.Figure> figures = before == after
                ? List.of(new Evidence.Figure("Got", Comparison.shrink(after)))
                : Comparison.figures("Before", before, "After", after);
        return new Check(
                Group.WINDOW,
                name,
                passed ? Check.Verdict.PASS : Check.Verdict.FAIL,
                detail,
                new Evidence(scene.text(), trial.output(), () -> figures));
    }
}

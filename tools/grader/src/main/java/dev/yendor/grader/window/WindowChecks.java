package dev.yendor.grader.window;

import dev.yendor.grader.check.Check;
import dev.yendor.grader.check.Check.Verdict;
import dev.yendor.grader.check.Evidence;
import dev.yendor.grader.check.Group;
import dev.yendor.grader.picture.Comparison;
import dev.yendor.grader.picture.NoPictureException;
import dev.yendor.grader.picture.WallHeights;
import dev.yendor.grader.picture.WindowFrames;
import dev.yendor.grader.run.Slots;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Uses the program as a player would. Each check has a run of its own, so that none depends on another. */
public final class WindowChecks {
    private static final Pattern COMPLAINT = Pattern.compile("Error|XIO:|X connection");

    /** A frame may be caught half drawn, or late, so a key fails only if it does again when it is given more time. */
    private static final List<Duration> LAGS = List.of(Duration.ofMillis(30), Duration.ofMillis(250));

    private final Workspace workspace;
    private final TestScene scene;

    private interface Action {
        Check take(Trial trial, Window window, Picture first)
                throws NoPictureException, IOException, InterruptedException;
    }

    /** @param workspace has displays */
    public WindowChecks(Workspace workspace, SceneWriter writer) {
        this.workspace = workspace;
        // A pillar stands each way, so that a wrong starting direction does not fail these checks too.
        Room hall = new Room(16, 16, 'N')
                .put(0, -5, '1')
                .put(5, 0, '1')
                .put(0, 5, '1')
                .put(-5, 0, '1');
        scene = writer.scene(writer.header(Texture.BANDS) + hall);
    }

    public List<Check> run() throws IOException, InterruptedException {
        Check opens = check(
                "opens",
                (trial, window, first) -> Motion.showsPillar(new WallHeights(first))
                        ? result("opens", Verdict.PASS, "the scene is drawn in a window", trial, first, first)
                        : result(
                                "opens",
                                Verdict.UNSEEN,
                                "the window does not show the pillar ahead, so no key that moves was tried",
                                trial,
                                first,
                                first));
        List<Slots.Task<Check>> tasks = new ArrayList<>(List.of(() -> opens));
        if (opens.verdict() == Verdict.PASS) {
            tasks.addAll(List.of(
                    () -> keyOrFrench("key-w", Keyboard.Key.W, Keyboard.Key.Z, Motion.FORWARD),
                    () -> key("key-s", Keyboard.Key.S, Motion.BACK),
                    () -> keyOrFrench("key-a", Keyboard.Key.A, Keyboard.Key.Q, Motion.STEP_LEFT),
                    () -> key("key-d", Keyboard.Key.D, Motion.STEP_RIGHT),
                    () -> key("key-left", Keyboard.Key.LEFT, Motion.TURN_LEFT),
                    () -> key("key-right", Keyboard.Key.RIGHT, Motion.TURN_RIGHT),
                    () -> check("redraw", this::redraw)));
        }
        if (!opens.failed()) {
            tasks.add(() -> check("escape", this::escape));
            tasks.add(() -> check("close-button", this::closeButton));
        }
        return workspace.slots().all(tasks);
    }

    private Check check(String name, Action action) throws IOException, InterruptedException {
        try (Trial trial = workspace.start(scene, false)) {
            Picture first = new WindowFrames(workspace).first(trial, remark -> {});
            Optional<Window> window = trial.window();
            return window.isPresent()
                    ? action.take(trial, window.get(), first)
                    : plain(name, Verdict.FAIL, trial.whyNot("keep its window open"), trial.output());
        } catch (NoPictureException none) {
            return plain(name, Verdict.FAIL, none.why(), none.output());
        }
    }

    private Check keyOrFrench(String name, Keyboard.Key key, Keyboard.Key french, Motion wanted)
            throws IOException, InterruptedException {
        Check usual = key(name, key, wanted);
        if (!usual.failed()) {
            return usual;
        }
        Check other = key(name, french, wanted);
        return other.verdict() == Verdict.PASS
                ? other.noted("its key is " + french + ", which a French keyboard has in place of " + key)
                : usual;
    }

    private Check key(String name, Keyboard.Key key, Motion wanted) throws IOException, InterruptedException {
        Check first = key(name, key, wanted, LAGS.get(0));
        return first.verdict() == Verdict.PASS ? first : key(name, key, wanted, LAGS.get(1));
    }

    private Check key(String name, Keyboard.Key key, Motion wanted, Duration lag)
            throws IOException, InterruptedException {
        return check(name, (trial, window, first) -> {
            if (!Motion.showsPillar(new WallHeights(first))) {
                return result(name, Verdict.UNSEEN, "the window does not show the pillar ahead", trial, first, first);
            }
            KeyProbe.Outcome outcome = KeyProbe.run(trial, key, first, lag);
            Motion seen = outcome.motion();
            if (seen == Motion.LOST || seen == Motion.NONE && outcome.stirred()) {
                String why = seen == Motion.LOST ? "it " + seen : "the view changes too little to tell how";
                return result(name, Verdict.UNSEEN, why, trial, first, outcome.last());
            }
            return seen == wanted
                    ? result(name, Verdict.PASS, "it " + seen, trial, first, outcome.last())
                    : result(name, Verdict.FAIL, "it " + seen + "; a right one " + wanted, trial, first, outcome.last())
                            .because(
                                    seen == Motion.SMEAR
                                            ? "it " + seen
                                            : keysOf(key) + " do not do what the subject says");
        });
    }

    private static String keysOf(Keyboard.Key key) {
        return switch (key) {
            case W, S -> "W and S";
            case A, D -> "A and D";
            default -> "the left and right arrows";
        };
    }

    private Check redraw(Trial trial, Window window, Picture first)
            throws NoPictureException, IOException, InterruptedException {
        window.minimiseAndRestore();
        Picture after = WindowFrames.settled(trial);
        if (!Motion.showsPillar(new WallHeights(after))) {
            after = WindowFrames.settled(trial);
        }
        boolean drawn = Motion.showsPillar(new WallHeights(after));
        return result(
                "redraw",
                drawn ? Verdict.PASS : Verdict.FAIL,
                "after the window is minimised and restored, the walls are " + (drawn ? "" : "not ") + "drawn again",
                trial,
                first,
                after);
    }

    private Check escape(Trial trial, Window window, Picture first) throws IOException, InterruptedException {
        String before = trial.output();
        pressEscape(trial);
        return exit("escape", trial, before);
    }

    /** Some programs act when the key is let go, and some only see a key that is down when they look. */
    public static void pressEscape(Trial trial) throws IOException, InterruptedException {
        Keyboard keyboard = trial.keyboard();
        for (Duration hold : List.of(
                Duration.ofMillis(100),
                Duration.ofMillis(600),
                trial.timeLimit().dividedBy(3))) {
            if (trial.isRunning()) {
                keyboard.press(Keyboard.Key.ESCAPE);
                try {
                    trial.awaitExit(hold);
                } finally {
                    keyboard.release(Keyboard.Key.ESCAPE);
                }
                trial.awaitExit(Duration.ofMillis(100));
            }
        }
    }

    private Check closeButton(Trial trial, Window window, Picture first) throws IOException, InterruptedException {
        String before = trial.output();
        return window.requestClose()
                ? exit("close-button", trial, before)
                : plain(
                        "close-button",
                        Verdict.FAIL,
                        "it does not listen for the close button, so it would be killed",
                        trial.output());
    }

    private Check exit(String name, Trial trial, String outputBefore) throws InterruptedException {
        if (!trial.awaitExit(trial.timeLimit()) || trial.mishap().isPresent()) {
            Check failed = plain(name, Verdict.FAIL, trial.whyNot("exit"), trial.output());
            return failed.because(trial.isRunning() ? name + " does not end it" : "it crashes as it quits");
        }
        String exits = "it exits with status " + trial.exitStatus();
        if (trial.exitStatus() == 0) {
            return plain(name, Verdict.PASS, exits, trial.output());
        }
        boolean complains = COMPLAINT.matcher(trial.output()).results().count()
                > COMPLAINT.matcher(outputBefore).results().count();
        return complains
                ? plain(name, Verdict.FAIL, exits + ", and reports an error", trial.output())
                        .because("it reports an error as it quits")
                : plain(name, Verdict.NOTE, exits + "; the subject names no status, but 0 is usual", trial.output());
    }

    private Check plain(String name, Verdict verdict, String detail, String output) {
        return new Check(Group.WINDOW, name, verdict, detail, new Evidence(scene.text(), output));
    }

    private Check result(String name, Verdict verdict, String detail, Trial trial, Picture before, Picture after) {
        List<Evidence.Figure> figures = before == after
                ? List.of(new Evidence.Figure("Got", Comparison.shrink(after)))
                : Comparison.figures("Before", before, "After", after);
        return new Check(
                Group.WINDOW, name, verdict, detail, new Evidence(scene.text(), trial.output(), () -> figures));
    }
}

package dev.yendor.grader.picture;

import dev.yendor.grader.check.Check;
import dev.yendor.grader.check.Evidence;
import dev.yendor.grader.check.Group;
import dev.yendor.grader.scene.SceneWriter;
import dev.yendor.grader.scene.TestScene;
import dev.yendor.render.texture.Picture;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes the probes' pictures, and keeps what earlier probes found, so that one fault does not fail the later ones. */
final class ProbeSession {
    private final SceneWriter writer;
    private final FrameSource frames;
    private final Consumer<Check> results;

    ChannelOrder channels = ChannelOrder.RIGHT;
    boolean wallFaces;
    double wallScale;

    /**
     * @param picture with its colour channels put right, and a grey floor and ceiling
     * @param backdrop as the program drew it
     * @param flaws of the way in which it was saved
     */
    record View(Picture picture, Backdrop backdrop, List<String> flaws, Evidence evidence) {}

    /** A probe gave no picture. Its check has been failed, and those that build on it cannot be made. */
    static final class Abandoned extends Exception {
        private static final long serialVersionUID = 1;
    }

    ProbeSession(SceneWriter writer, FrameSource frames, Consumer<Check> results) {
        this.writer = writer;
        this.frames = frames;
        this.results = results;
    }

    SceneWriter writer() {
        return writer;
    }

    /**
     * @param check the one to fail if there is no picture
     * @param heading where the program is expected to look
     */
    View view(String check, String text, int heading) throws Abandoned, IOException, InterruptedException {
        TestScene scene = writer.scene(text);
        try {
            FrameSource.Photo photo = frames.take(scene);
            Picture small = Comparison.shrink(photo.picture());
            var evidence = new Evidence(
                    text, photo.output(), () -> Comparison.withExpected(scene, heading, wallFaces, wallScale, small));
            return new View(
                    channels.undo(Backdrop.greyed(photo.picture())),
                    Backdrop.of(photo.picture()),
                    photo.flaws(),
                    evidence);
        } catch (NoPictureException none) {
            results.accept(
                    new Check(Group.PICTURE, check, Check.Verdict.FAIL, none.why(), new Evidence(text, none.output())));
            throw new Abandoned();
        }
    }

    void report(String check, List<String> faults, String otherwise, View view) {
        results.accept(Check.of(Group.PICTURE, check, faults, otherwise, view.evidence()));
    }

    /** Fails a check with {@code fault} if that is so, and otherwise passes it. */
    void report(String check, boolean isFaulty, String fault, String otherwise, View view) {
        report(check, isFaulty ? List.of(fault) : List.of(), otherwise, view);
    }

    void note(String check, String seen, View view) {
        results.accept(new Check(Group.PICTURE, check, Check.Verdict.NOTE, seen, view.evidence()));
    }

    /** The value that comes most often; of several, the first. */
    static <T> Optional<T> commonest(Stream<T> values) {
        return values
                .collect(Collectors.groupingBy(value -> value, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }
}

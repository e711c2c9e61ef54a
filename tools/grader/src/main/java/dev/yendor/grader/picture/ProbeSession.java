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
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes the probes' pictures, and keeps what earlier probes found, so that one fault does not fail the later ones. */
final class ProbeSession {
    private SceneWriter writer;
    private final FrameSource frames;
    private final Consumer<Check> results;

    ChannelOrder channels = ChannelOrder.RIGHT;
    boolean wallFaces;
    double wallScale;

    /**
     * @param picture with its colour channels put right, and a grey floor and ceiling
     * @param backdrop as the program drew it
     * @param flaws of the way in which it was saved, and likewise {@code remarks}
     */
    record View(Picture picture, Backdrop backdrop, List<String> flaws, List<String> remarks, Evidence evidence) {}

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

    /** Takes the first of the other sizes of texture with which a probe can see what it looks for. */
    Optional<View> withOtherTextures(Function<SceneWriter, String> text, Predicate<View> isSeen)
            throws IOException, InterruptedException {
        SceneWriter usual = writer;
        for (int side : SceneWriter.OTHER_SIDES) {
            writer = usual.withSide(side);
            try {
                View view = take(text.apply(writer), 0);
                if (isSeen.test(view)) {
                    return Optional.of(view);
                }
            } catch (NoPictureException notThisSize) {
                // The subject names no size, so a program may refuse any.
            }
        }
        writer = usual;
        return Optional.empty();
    }

    /**
     * @param check the one to fail if there is no picture
     * @param heading where the program is expected to look
     */
    View view(String check, String text, int heading) throws Abandoned, IOException, InterruptedException {
        try {
            return take(text, heading);
        } catch (NoPictureException none) {
            results.accept(
                    new Check(Group.PICTURE, check, Check.Verdict.FAIL, none.why(), new Evidence(text, none.output())));
            throw new Abandoned();
        }
    }

    private View take(String text, int heading) throws NoPictureException, IOException, InterruptedException {
        TestScene scene = writer.scene(text);
        FrameSource.Photo photo = frames.take(scene);
        Picture small = Comparison.shrink(photo.picture());
        var evidence = new Evidence(
                text, photo.output(), () -> Comparison.withExpected(scene, heading, wallFaces, wallScale, small));
        return new View(
                channels.undo(Backdrop.greyed(photo.picture())),
                Backdrop.of(photo.picture()),
                photo.flaws(),
                photo.remarks(),
                evidence);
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

    /** Notes what the subject does not forbid if that is so, and otherwise passes the check. */
    void note(String check, boolean isOdd, String seen, String otherwise, View view) {
        results.accept(new Check(
                Group.PICTURE,
                check,
                isOdd ? Check.Verdict.NOTE : Check.Verdict.PASS,
                isOdd ? seen : otherwise,
                view.evidence()));
    }

    void unseen(String check, String why, View view) {
        results.accept(new Check(Group.PICTURE, check, Check.Verdict.UNSEEN, why, view.evidence()));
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

package dev.yendor.grader.picture;

import dev.yendor.grader.check.Evidence;
import dev.yendor.grader.scene.TestScene;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.frame.Renderer;
import dev.yendor.render.image.Format;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.scene.SceneOptions;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.scene.Upload;
import dev.yendor.render.texture.Picture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Draws the figures of a report. They show a fault to a person, and decide nothing. */
public final class Comparison {
    private static final int WIDTH = 400;
    private static final double UNLIKE = 0.2;
    private static final int MARK = 0xffff2040;

    private Comparison() {}

    /**
     * Yendor's picture beside the program's, drawn with the field of view that fits the program's best.
     *
     * @param wallScale the height of a wall one cell away, as a part of the picture's height; 0 if it is not known
     */
    static List<Evidence.Figure> withExpected(
            TestScene test, int heading, boolean wallFaces, double wallScale, Picture got) {
        Scene scene = SceneSource.open(
                        new Upload(test.files()),
                        TestScene.NAME,
                        SceneOptions.of(false, wallFaces, false),
                        Limits.DEFAULT)
                .decode();
        Camera start = scene.level().start();
        Picture expected = IntStream.rangeClosed(20, 55)
                .mapToObj(half -> draw(scene, new Camera(start.x(), start.y(), heading, 2 * half), wallScale, got))
                .min(Comparator.comparingLong(
                        one -> Arrays.stream(difference(one, got).pixels())
                                .filter(pixel -> pixel == MARK)
                                .count()))
                .orElseThrow();
        return figures("Expected", expected, "Got", got);
    }

    public static List<Evidence.Figure> figures(
            String firstCaption, Picture first, String secondCaption, Picture second) {
        Picture one = shrink(first);
        Picture other = resize(second, one.width(), one.height());
        return List.of(
                new Evidence.Figure(firstCaption, one),
                new Evidence.Figure(secondCaption, other),
                new Evidence.Figure("Difference", difference(one, other)));
    }

    /** At the size of a figure. */
    public static Picture shrink(Picture picture) {
        return resize(picture, WIDTH, Math.max(1, Math.min(2 * WIDTH, WIDTH * picture.height() / picture.width())));
    }

    private static Picture draw(Scene scene, Camera camera, double wallScale, Picture like) {
        // Yendor's pixels are square, so another wall height is had by drawing more or fewer rows.
        int rows = wallScale == 0
                ? like.height()
                : (int) Math.min(4 * WIDTH, camera.focalLength(like.width()) / wallScale);
        var bytes = new ByteArrayOutputStream();
        try {
            new Renderer().render(scene, camera, new FrameSpec(like.width(), rows, Layer.COLOR, Format.BMP), bytes);
            return resize(Bmp.read(bytes.toByteArray(), flaw -> {}), like.width(), like.height());
        } catch (IOException | NoPictureException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static Picture difference(Picture one, Picture other) {
        var marked = new Picture(one.width(), one.height());
        Arrays.setAll(
                marked.pixels(),
                i -> Hue.distance(one.pixels()[i], other.pixels()[i]) > UNLIKE
                        ? MARK
                        : Picture.OPAQUE | (one.pixels()[i] >> 8 & 0xff) / 5 * 0x010101);
        return marked;
    }

    private static Picture resize(Picture from, int width, int height) {
        var to = new Picture(width, height);
        Arrays.setAll(
                to.pixels(),
                i -> from.at(
                        (2 * (i % width) + 1) * from.width() / (2 * width),
                        (2 * (i / width) + 1) * from.height() / (2 * height)));
        return to;
    }
}

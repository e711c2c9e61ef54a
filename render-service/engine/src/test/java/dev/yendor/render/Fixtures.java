package dev.yendor.render;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Level;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.raycast.Action;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.raycast.Raycaster;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.scene.Upload;
import dev.yendor.render.texture.Picture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/** Scenes and pictures for tests. */
public final class Fixtures {
    public static final String WALLS =
            "NO builtin:brick\nSO builtin:stone\nWE builtin:wood\nEA builtin:metal\nF 10,20,30\nC 40,50,60\n";
    public static final String ROOM = "1111\n1N01\n1001\n1111\n";

    private Fixtures() {}

    public static SceneSource source(String text) {
        return SceneSource.ofText(text, Limits.DEFAULT);
    }

    /** A map under built-in walls, which may start with bonus elements. */
    public static Level level(String map) {
        return source("BONUS\n" + WALLS + map).level();
    }

    /** Names and contents in turn; a content is text or bytes. */
    public static Upload upload(Object... namesAndContents) {
        Map<String, byte[]> files = new HashMap<>();
        for (int i = 0; i < namesAndContents.length; i += 2) {
            Object content = namesAndContents[i + 1];
            files.put(
                    (String) namesAndContents[i],
                    content instanceof String text ? text.getBytes(UTF_8) : (byte[]) content);
        }
        return new Upload(files);
    }

    public static Picture noise(int width, int height, SplitMix64 random) {
        var picture = new Picture(width, height);
        Arrays.setAll(picture.pixels(), i -> (int) random.nextLong() | Picture.OPAQUE | 1);
        return picture;
    }

    public static byte[] file(Picture picture, String format) {
        int type = format.equals("png") ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB;
        var image = new BufferedImage(picture.width(), picture.height(), type);
        image.setRGB(0, 0, picture.width(), picture.height(), picture.pixels(), 0, picture.width());
        return file(image, format);
    }

    public static byte[] file(BufferedImage image, String format) {
        var bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format, bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }

    public static BufferedImage read(byte[] file) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(file));
    }

    /** The low 24 bits of each pixel. */
    public static Picture draw(
            Instructions with, Scene scene, Camera camera, Action action, int width, int height, Layer layer) {
        var raycaster = new Raycaster(with);
        var picture = new Picture(width, height);
        raycaster.aim(scene, camera, action, width, height, layer);
        raycaster.draw(0, height, picture.pixels(), 0);
        Arrays.setAll(picture.pixels(), i -> picture.pixels()[i] & 0xffffff);
        return picture;
    }

    /** The bytes with a few of them changed, dropped or repeated, or cut short. */
    public static byte[] mutate(byte[] original, SplitMix64 random) {
        var text = new StringBuilder(new String(original, ISO_8859_1));
        for (int edits = random.between(1, 4); edits > 0 && text.length() > 1; edits--) {
            int at = random.nextInt(random.nextInt(2) == 0 ? Math.min(64, text.length()) : text.length());
            switch (random.nextInt(7)) {
                case 0 -> text.setLength(at);
                case 1 -> text.deleteCharAt(at);
                case 2 -> text.insert(at, text.substring(at, Math.min(text.length(), at + 12)));
                case 3, 4 -> text.setCharAt(at, "019 \n\t,\"/*#ND?-".charAt(random.nextInt(15)));
                default -> text.setCharAt(at, (char) random.nextInt(256));
            }
        }
        return text.toString().getBytes(ISO_8859_1);
    }

    /** The faults that some work is refused with, each as its field or place, and its code. */
    public static List<String> refusal(Runnable work) {
        return places(catchThrowableOfType(BadInputException.class, work::run).faults());
    }

    public static List<String> places(List<Fault> faults) {
        return faults.stream()
                .map(fault -> (fault.field() == null ? "" : fault.field() + " ")
                        + (fault.line() == null ? "" : fault.line() + ":" + fault.column() + " ")
                        + fault.code())
                .toList();
    }
}

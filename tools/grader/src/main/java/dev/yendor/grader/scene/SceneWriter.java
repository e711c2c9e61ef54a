package dev.yendor.grader.scene;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.render.cub.Dialect;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Writes scenes in the plainest form of a dialect, so that only the rule under test can be in doubt.
 *
 * @param folder what a texture's path begins with
 * @param finalNewline whether a scene ends with a line break
 * @param side of a texture, in texels
 */
public record SceneWriter(Dialect dialect, TextureFormat format, String folder, boolean finalNewline, int side) {
    /** Many programs know no other size. */
    public static final int USUAL_SIDE = 64;

    /** What other programs know. */
    public static final List<Integer> OTHER_SIDES = List.of(32, 128, 256, 512, 16);

    public static final String USUAL_FOLDER = "./textures/";
    public static final int WIDTH = 640;
    public static final int HEIGHT = 480;
    public static final String SIZE = "R " + WIDTH + " " + HEIGHT;
    public static final String FLOOR = "F 90,90,90";
    public static final String CEILING = "C 170,170,170";

    public SceneWriter(Dialect dialect, TextureFormat format) {
        this(dialect, format, USUAL_FOLDER, true, USUAL_SIDE);
    }

    public SceneWriter in(Dialect other) {
        return new SceneWriter(other, format, folder, finalNewline, side);
    }

    public SceneWriter withFolder(String other) {
        return new SceneWriter(dialect, format, other, finalNewline, side);
    }

    public SceneWriter withFinalNewline(boolean other) {
        return new SceneWriter(dialect, format, folder, other, side);
    }

    public SceneWriter withSide(int other) {
        return new SceneWriter(dialect, format, folder, finalNewline, other);
    }

    public boolean isClassic() {
        return dialect == Dialect.CLASSIC;
    }

    public String path(Texture texture) {
        return folder + texture.name().toLowerCase(Locale.ROOT) + "." + format;
    }

    /** A header with a texture for each direction, a grey floor and ceiling, and an empty line at its end. */
    public String header() {
        return header(Texture.NORTH, Texture.SOUTH, Texture.WEST, Texture.EAST);
    }

    public String header(Texture walls) {
        return header(walls, walls, walls, walls);
    }

    private String header(Texture north, Texture south, Texture west, Texture east) {
        return (isClassic() ? SIZE + "\n" : "")
                + "NO " + path(north) + "\nSO " + path(south) + "\nWE " + path(west) + "\nEA " + path(east) + "\n"
                + (isClassic() ? "S " + path(Texture.TARGET) + "\n" : "")
                + FLOOR + "\n" + CEILING + "\n\n";
    }

    /** A scene with the textures that its text names. */
    public TestScene scene(String lines) {
        String text = finalNewline ? lines : lines.replaceFirst("\\n\\z", "");
        Map<String, byte[]> files = new HashMap<>(Map.of(TestScene.NAME, text.getBytes(UTF_8)));
        for (Texture texture : Texture.values()) {
            if (text.contains(path(texture))) {
                files.put(path(texture), texture.file(format, side));
            }
        }
        return new TestScene(text, files, List.of(TestScene.NAME));
    }
}

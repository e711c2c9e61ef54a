package dev.yendor.grader.scene;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What one run is given.
 *
 * @param files all that is put in the run's folder, by relative path
 * @param arguments the program's, apart from {@code --save}
 */
public record TestScene(String text, Map<String, byte[]> files, List<String> arguments) {
    public static final String NAME = "scene.cub";

    public TestScene withFile(String name, byte[] content) {
        var more = new HashMap<>(files);
        more.put(name, content);
        return new TestScene(text, more, arguments);
    }

    public TestScene withArguments(String... others) {
        return new TestScene(text, files, List.of(others));
    }

    /** The same scene, saved and given under another name. */
    public TestScene named(String name) {
        return withFile(name, text.getBytes(UTF_8)).withArguments(name);
    }
}

package dev.yendor.grader.check;

import dev.yendor.render.texture.Picture;
import java.util.List;
import java.util.function.Supplier;

/**
 * What shows a check's result.
 *
 * @param scene the text of the scene that was run
 * @param output what the program printed
 * @param figures drawn only if a report asks for them
 */
public record Evidence(String scene, String output, Supplier<List<Figure>> figures) {

    public Evidence(String scene, String output) {
        this(scene, output, List::of);
    }

    /** A picture with its caption. */
    public record Figure(String caption, Picture picture) {}
}

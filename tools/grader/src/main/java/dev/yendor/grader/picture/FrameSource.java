package dev.yendor.grader.picture;

import dev.yendor.grader.scene.TestScene;
import dev.yendor.render.texture.Picture;
import java.io.IOException;
import java.util.List;

/** Gets a program's first frame of a scene. */
public interface FrameSource {

    /** @param flaws what went wrong on the way, and yet left a picture */
    record Photo(Picture picture, List<String> flaws, String output) {}

    Photo take(TestScene scene) throws NoPictureException, IOException, InterruptedException;
}

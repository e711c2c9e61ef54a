package dev.yendor.grader.picture;

import dev.yendor.grader.scene.TestScene;
import dev.yendor.render.texture.Picture;
import java.io.IOException;
import java.util.List;

/** Gets a program's first frame of a scene. */
public interface FrameSource {

    /**
     * @param flaws what went wrong on the way, and yet left a picture
     * @param remarks what is odd, and harms nothing
     */
    record Photo(Picture picture, List<String> flaws, List<String> remarks, String output) {}

    Photo take(TestScene scene) throws NoPictureException, IOException, InterruptedException;
}

package dev.yendor.render.scene;

import java.io.IOException;
import java.util.Optional;

/** Where a scene's files come from, and the rules by which a path in a scene finds one. */
public sealed interface SceneFiles permits DiskFiles, Upload {

    /** The name of the file that a path written in the file {@code scene} stands for. */
    Optional<String> find(String scene, String path);

    /** @throws IOException with a message for the user, also if the file has more than {@code mostBytes} */
    byte[] read(String name, int mostBytes) throws IOException;
}

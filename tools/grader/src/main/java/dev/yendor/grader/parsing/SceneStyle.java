package dev.yendor.grader.parsing;

import dev.yendor.grader.scene.SceneWriter;
import dev.yendor.grader.scene.TestScene;

/**
 * How to write a scene that a program accepts, and how to tell that it has. All other scenes are written like that one, so a
 * habit of the program fails at most its own check.
 */
public record SceneStyle(SceneWriter writer, Sign sign) {
    /** What shows that a scene is accepted. */
    public enum Sign {
        SAVED_PICTURE,
        WINDOW,
        /** The program only parses. */
        QUIET_EXIT
    }

    /** The plain scene of this style. */
    public TestScene plain() {
        return ParsingCases.plain(writer);
    }
}

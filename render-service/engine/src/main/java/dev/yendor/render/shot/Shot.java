package dev.yendor.render.shot;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.raycast.Action;

/** A run of frames on one level. A shot never changes, and threads may share it. */
public interface Shot {
    int frames();

    /** @param frame from 0 up to {@link #frames} */
    Camera camera(int frame);

    /** Whether each frame follows from the one before, as in a film. */
    default boolean isContinuous() {
        return false;
    }

    /** How the scene's moving parts stand in a frame. */
    default Action action(int frame) {
        return Action.STILL;
    }
}

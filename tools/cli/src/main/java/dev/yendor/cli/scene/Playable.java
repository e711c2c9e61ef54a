package dev.yendor.cli.scene;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.game.Controls;
import dev.yendor.render.raycast.Action;
import dev.yendor.render.scene.Scene;

/** What a window plays. */
interface Playable {
    /** Plays on for so much time, and tells whether the picture may have changed. */
    boolean advance(long nanos, Controls controls, Speaker speaker);

    boolean takesMouse();

    Scene scene();

    Camera camera();

    Action action();
}

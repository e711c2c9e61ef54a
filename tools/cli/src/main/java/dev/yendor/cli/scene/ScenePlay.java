package dev.yendor.cli.scene;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Cue;
import dev.yendor.render.game.Controls;
import dev.yendor.render.play.Playthrough;
import dev.yendor.render.raycast.Action;
import dev.yendor.render.scene.Scene;
import java.util.Set;

/** A scene, played tick by tick. */
record ScenePlay(Playthrough playthrough) implements Playable {
    @Override
    public boolean advance(long nanos, Controls controls, Speaker speaker) {
        int ticks = playthrough.ticksAfter(nanos);
        Camera before = camera();
        Set<Cue> cues = playthrough.play(ticks, controls::take);
        speaker.play(playthrough.game().level(), cues);
        return ticks > 0 && playthrough.game().world().isBonus() || !camera().equals(before);
    }

    @Override
    public boolean takesMouse() {
        return playthrough.game().world().isBonus();
    }

    @Override
    public Scene scene() {
        return playthrough.scene();
    }

    @Override
    public Camera camera() {
        return playthrough.camera();
    }

    @Override
    public Action action() {
        return playthrough.action();
    }
}

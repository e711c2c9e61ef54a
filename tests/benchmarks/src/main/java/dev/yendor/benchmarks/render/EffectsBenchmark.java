package dev.yendor.benchmarks.render;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Cue;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.game.Button;
import dev.yendor.render.game.Input;
import dev.yendor.render.play.Playthrough;
import dev.yendor.render.scene.SceneSource;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A game's frame with all that can be on at once: textured floor, sky or ceiling, fog, doors, things, enemies and HUD. */
public class EffectsBenchmark extends Frames {
    private static final String ELEMENTS = """
            BONUS
            NAME Every effect
            NO builtin:brick
            SO builtin:stone
            WE builtin:moss
            EA builtin:banner
            FT builtin:cobble
            FOG 20 30,20,40
            DECOR t builtin:torch
            ITEM $ points 1 builtin:coin
            TRAP ^ 1 builtin:spikes
            ENEMY w ranged 1000 1 builtin:wraith
            """;

    @Param({"SKY builtin:dusk", "CT builtin:rock"})
    String above;

    private Playthrough game;
    private List<Camera> cameras;

    @Setup
    public void build() throws IOException {
        String map = Hall.MAP
                .replace("0020", "$0t0")
                .replace("0N0", "wN^")
                .replace("110111", "11D111")
                .replace('2', 'w');
        game = new Playthrough(SceneSource.ofText(ELEMENTS + above + "\n" + map, Limits.DEFAULT));
        // Far enough for a shot, a fireball and a wound to be on screen, with the level's name still up.
        game.play(1, () -> Input.of(Button.FIRE));
        while (game.game().ticksSince(Cue.HURT) > 0) {
            game.play(1, () -> Input.of(Button.LOOK_UP));
        }
        cameras = Hall.of("small").cameras();
    }

    @Benchmark
    public void everyEffect() {
        cameras.forEach(camera -> draw(raycaster, game.scene(), camera, game.action()));
    }
}

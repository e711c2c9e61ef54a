package dev.yendor.render.game;

import dev.yendor.render.Fixtures;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Cue;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.play.Playthrough;
import dev.yendor.render.raycast.Label;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.texture.Picture;
import java.util.Arrays;
import java.util.Set;

/** A game on a map drawn in a test, with a character for each kind of thing. */
public final class Playing {
    private static final String LEGEND = """
            BONUS
            WALL # builtin:banner
            SOLID o builtin:pillar
            DECOR l builtin:lamp
            ITEM $ points 100 builtin:coin
            ITEM + health 25 builtin:medkit
            ITEM a ammo 10 builtin:ammo
            ITEM k key 1 builtin:key
            ITEM s shotgun 4 builtin:shotgun
            TRAP ^ 30 builtin:spikes
            ENEMY g melee 40 10 builtin:goblin
            ENEMY w ranged 60 15 builtin:wraith
            EXIT > builtin:portal
            """;

    public final Playthrough playthrough;
    public final Game game;

    /** @param map may start with more elements */
    public Playing(String map) {
        this(Fixtures.source(text(map)));
    }

    public Playing(SceneSource source) {
        playthrough = new Playthrough(source);
        game = playthrough.game();
    }

    /** A corridor that runs east, one cell wide. */
    public static Playing corridor(String cells) {
        String wall = "1".repeat(cells.length() + 2) + "\n";
        return new Playing(wall + "1" + cells + "1\n" + wall);
    }

    public static String text(String map) {
        return LEGEND + Fixtures.WALLS + map;
    }

    /** Holds buttons for some seconds, and returns the cues. */
    public Set<Cue> hold(double seconds, Button... buttons) {
        return playthrough.play((int) Math.round(seconds * Game.TICKS_A_SECOND), () -> Input.of(buttons));
    }

    /** Presses a button for one tick, and waits a second. */
    public Set<Cue> tap(Button button) {
        Set<Cue> cues = playthrough.play(1, () -> Input.of(button));
        cues.addAll(hold(1));
        return cues;
    }

    public Camera camera() {
        return playthrough.camera();
    }

    public Inventory inventory() {
        return game.world().inventory();
    }

    public Picture see(Layer layer) {
        return Fixtures.draw(Instructions.SCALAR, playthrough.scene(), camera(), playthrough.action(), 400, 270, layer);
    }

    /** How many pixels show a kind of thing. */
    public long seen(Label label) {
        return Arrays.stream(see(Layer.LABELS).pixels())
                .filter(value -> value == label.ordinal())
                .count();
    }
}

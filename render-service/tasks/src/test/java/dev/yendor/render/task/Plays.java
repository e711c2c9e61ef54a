package dev.yendor.render.task;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.render.image.Instructions;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.raycast.Raycaster;
import dev.yendor.render.scene.Scene;
import java.util.Arrays;
import java.util.zip.CRC32;

/** Plays and draws episodes for the tests. */
final class Plays {
    private static final Raycaster RAYCASTER = new Raycaster(Instructions.best());

    private Plays() {}

    static Episode toTheEnd(Episode episode, Policy policy, long seed) {
        return forTurns(episode, policy, seed, Integer.MAX_VALUE);
    }

    static Episode forTurns(Episode episode, Policy policy, long seed, int turns) {
        Policy.Player player = policy.player(new Oracle(), seed);
        for (int i = 0; i < turns && !episode.isOver(); i++) {
            episode.step(player.choose(episode));
        }
        return episode;
    }

    /** Covers a level of each difficulty, a play of it, and the last picture. */
    static long checksum(Task task, int version) {
        var sum = new CRC32();
        for (int difficulty = 1; difficulty <= Task.HARDEST; difficulty++) {
            TaskLevels levels = task.levels(difficulty, version);
            Episode episode = toTheEnd(levels.course(-difficulty).start(), Policy.NOISY, 1);
            sum.update(levels.cub(-difficulty).getBytes(UTF_8));
            sum.update(episode.save());
            sum.update(Arrays.toString(picture(episode, Layer.COLOR)).getBytes(UTF_8));
        }
        return sum.getValue();
    }

    static int[] picture(Episode episode, Layer layer) {
        return picture(episode.scene(), episode, layer);
    }

    static int[] picture(Scene scene, Episode episode, Layer layer) {
        int[] pixels = new int[32 * 24];
        RAYCASTER.aim(scene, episode.camera(), episode.action(), 32, 24, layer);
        RAYCASTER.draw(0, 24, pixels, 0);
        return Arrays.stream(pixels).map(pixel -> pixel & 0xffffff).toArray();
    }
}

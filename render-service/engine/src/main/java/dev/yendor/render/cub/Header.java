package dev.yendor.render.cub;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a scene says before its map.
 *
 * @param floor a colour as {@code 0xRRGGBB}, as are the ceiling's and the fog's
 * @param paths the files named by elements that stand once; a path after {@code F} or {@code C} is under {@code FT}
 *     or {@code CT}
 * @param sounds the sounds that replace built-in ones
 * @param name the level's title, or empty
 */
public record Header(
        int width,
        int height,
        int floor,
        int ceiling,
        @Nullable Fog fog,
        boolean hud,
        String name,
        Map<Element, Reference> paths,
        Map<Cue, Reference> sounds) {

    /** @param distance how many cells away everything has faded to the colour */
    public record Fog(int distance, int color) {}
}

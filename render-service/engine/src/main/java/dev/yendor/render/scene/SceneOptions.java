package dev.yendor.render.scene;

import dev.yendor.render.cub.Dialect;
import org.jspecify.annotations.Nullable;

/**
 * How a scene is read.
 *
 * @param dialect the one to insist on, or null to tell it from the file
 * @param wallFaces {@code NO} is the face that points north, not the wall seen when looking north
 * @param standIns a missing texture is replaced by a built-in one, with a warning
 */
public record SceneOptions(@Nullable Dialect dialect, boolean wallFaces, boolean standIns) {
    public static final SceneOptions DEFAULT = of(false, false, false);

    public static SceneOptions of(boolean bonus, boolean wallFaces, boolean standIns) {
        return new SceneOptions(bonus ? Dialect.BONUS : null, wallFaces, standIns);
    }
}

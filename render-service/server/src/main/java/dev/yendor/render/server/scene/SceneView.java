package dev.yendor.render.server.scene;

import dev.yendor.contracts.input.Fault;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What the API says of a scene.
 *
 * @param width the default size of its frames, as is {@code height}
 * @param decodedBytes the memory that a worker needs to hold it
 * @param seed present if it was generated
 * @param furnished whether it was generated so, which gives its random shots varied views
 * @param name the latest that it was stored with, if any
 */
@Schema(name = "Scene")
public record SceneView(
        String id,
        String entry,
        String dialect,
        int width,
        int height,
        int mapWidth,
        int mapHeight,
        Pose start,
        List<String> files,
        long decodedBytes,
        @Nullable Long seed,
        List<Fault> warnings,
        String createdAt,
        boolean furnished,
        @Nullable String name) {
    /** This scene, with what a later upload of the same content says of it. */
    SceneView updatedBy(SceneView again) {
        return new SceneView(
                id,
                entry,
                dialect,
                width,
                height,
                mapWidth,
                mapHeight,
                start,
                files,
                decodedBytes,
                seed,
                warnings,
                createdAt,
                furnished || again.furnished,
                again.name == null ? name : again.name);
    }
}

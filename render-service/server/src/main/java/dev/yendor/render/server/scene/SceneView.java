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
        String createdAt) {}

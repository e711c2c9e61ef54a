package dev.yendor.render.server.scene;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.render.cub.Camera;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A camera as the API writes it. */
@Schema(
        name = "Camera",
        description =
                "Cells east and south of the map's corner, and degrees clockwise from north. The field of view is 66° unless given, the pitch 0°, and the elevation half a cell.")
public record Pose(
        double x,
        double y,
        double heading,
        @Nullable Double fov,
        @Nullable Double pitch,
        @Nullable Double elevation) {

    /** Leaves out a pitch or an elevation that is the usual one. */
    public static Pose of(Camera camera) {
        return new Pose(
                camera.x(),
                camera.y(),
                camera.heading(),
                camera.fov(),
                camera.pitch() == 0 ? null : camera.pitch(),
                camera.elevation() == Camera.ELEVATION ? null : camera.elevation());
    }

    public Camera toCamera() {
        return new Camera(
                x,
                y,
                heading,
                requireNonNullElse(fov, Camera.FOV),
                requireNonNullElse(pitch, 0.0),
                requireNonNullElse(elevation, Camera.ELEVATION));
    }
}

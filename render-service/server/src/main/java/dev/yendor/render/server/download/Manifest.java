package dev.yendor.render.server.download;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.frame.Box;
import dev.yendor.render.frame.Footage;
import dev.yendor.render.raycast.Label;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.server.plan.Output;
import dev.yendor.render.server.scene.Pose;
import dev.yendor.render.server.storage.FrameEntry;
import dev.yendor.runtime.Json;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What a data set needs beside its pictures. It is written a frame at a time, and never held whole.
 *
 * @param labels the name of each value of the labels layer
 * @param depthUnitsPerCell a depth pixel divided by this is the distance along the view axis, in cells
 * @param card the request, version, labels and conventions, in Markdown
 * @param frames those that are done, in order
 */
public record Manifest(
        String job,
        int width,
        int height,
        String format,
        List<String> layers,
        List<String> labels,
        int depthUnitsPerCell,
        int totalFrames,
        String card,
        List<Frame> frames) {
    private static final int DEPTH_UNITS = 256;

    /**
     * The fields from {@code run} on are present in a rollout.
     *
     * @param scene absent for a stage or a rollout
     * @param cameraToWorld 4 rows of 4, from x right, y down and z forward, to x east, y south and z down
     * @param objects present with the instances layer
     * @param action the number of the one that was taken from this frame, with which the last three came
     */
    @Schema(name = "ManifestFrame")
    public record Frame(
            int index,
            int shot,
            @Nullable String scene,
            Pose camera,
            Intrinsics intrinsics,
            List<List<Double>> cameraToWorld,
            Map<String, Picture> files,
            @Nullable List<Thing> objects,
            @Nullable Integer run,
            @Nullable Long seed,
            @Nullable Integer turn,
            @Nullable Integer action,
            @Nullable Double reward,
            @Nullable Boolean terminated,
            @Nullable Boolean truncated) {}

    /**
     * @param instance its value in the instances layer, as {@code label} is in the labels layer
     * @param name of its label
     * @param box x, y, width and height, in pixels
     */
    @Schema(name = "ManifestObject")
    public record Thing(int instance, int label, String name, List<Integer> box, int pixels) {
        private static final List<String> NAMES = Label.names();

        static Thing of(Box box) {
            return new Thing(
                    box.instance(),
                    box.label(),
                    NAMES.get(box.label()),
                    List.of(box.x(), box.y(), box.width(), box.height()),
                    box.pixels());
        }
    }

    /** A pinhole camera, in pixels from the picture's top-left corner. Pitch shears the picture, and so only moves {@code cy}. */
    public record Intrinsics(double fx, double fy, double cx, double cy) {}

    /** @param crc32 eight hexadecimal digits, as zip and PNG compute it */
    @Schema(name = "ManifestFile")
    public record Picture(String name, int bytes, String crc32) {}

    static JsonOutput.Document of(DoneFrames done, String card) {
        Output output = done.output;
        var empty = new Manifest(
                done.source.job().id(),
                output.width(),
                output.height(),
                output.format().toString(),
                done.layers.stream().map(Layer::toString).toList(),
                Label.names(),
                DEPTH_UNITS,
                done.source.job().frames(),
                card,
                List.of());
        return json -> {
            json.begin(Json.MAPPER.<ObjectNode>valueToTree(empty).without("frames"));
            json.list(
                    "frames",
                    done,
                    (frame, before) -> List.of(frame(
                            done,
                            frame,
                            Pose.of(frame.entry.camera()),
                            layer -> output.fileName(layer, frame.number))));
        };
    }

    static Frame frame(DoneFrames done, DoneFrames.Frame frame, Pose pose, Function<Layer, String> names) {
        FrameEntry entry = frame.entry;
        Output output = done.output;
        Map<String, Picture> files = new LinkedHashMap<>();
        for (Layer layer : done.layers) {
            ChunkPictures.Stored part = frame.picture(layer);
            files.put(
                    layer.toString(),
                    new Picture(
                            names.apply(layer), part.length(), HexFormat.of().toHexDigits(part.crc32())));
        }
        double focal = entry.camera().focalLength(output.width());
        double horizon = output.height() / 2.0
                + focal * StrictMath.tan(StrictMath.toRadians(entry.camera().pitch()));
        Footage.Step step = entry.notes().step();
        return new Frame(
                frame.number,
                entry.shot(),
                entry.scene(),
                pose,
                new Intrinsics(focal, focal, output.width() / 2.0, horizon),
                cameraToWorld(entry.camera()),
                files,
                output.layers().contains(Layer.INSTANCES)
                        ? entry.notes().boxes().stream().map(Thing::of).toList()
                        : null,
                step == null ? null : step.run(),
                step == null ? null : step.seed(),
                step == null ? null : step.turn(),
                step == null ? null : step.action(),
                step == null ? null : step.reward(),
                step == null ? null : step.terminated(),
                step == null
                        ? null
                        : step.truncated()
                                || (!step.terminated()
                                        && done.source.plan().hasUnmarkedEndAt(entry.shot(), frame.number)));
    }

    /** Pitch is in the intrinsics, so the camera is always level. The floor is at z = 0. */
    private static List<List<Double>> cameraToWorld(Camera camera) {
        double east = Camera.east(camera.heading());
        double south = Camera.south(camera.heading());
        return List.of(
                List.of(0 - south, 0.0, east, camera.x()),
                List.of(east, 0.0, south, camera.y()),
                List.of(0.0, 1.0, 0.0, -camera.elevation()),
                List.of(0.0, 0.0, 0.0, 1.0));
    }
}

package dev.yendor.render.server.storage;

import dev.yendor.render.cub.Camera;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One frame in a {@link ChunkIndex}.
 *
 * @param scene null for a stage or a rollout
 * @param offset where the frame's first picture starts in the object
 */
public record FrameEntry(
        int shot, @Nullable String scene, Camera camera, long offset, List<Part> pictures, FrameNotes notes) {

    private static final int SCENE_BYTES = 16;

    /** One layer's file. */
    public record Part(int length, int crc32) {}

    static int bytes(int layers) {
        return Integer.BYTES + SCENE_BYTES + 6 * Double.BYTES + Long.BYTES + layers * 2 * Integer.BYTES;
    }

    /** All that can be asked of an entry that has no checksum. */
    boolean isPossible() {
        return shot >= 0
                && offset > 0
                && Double.isFinite(
                        camera.x() + camera.y() + camera.heading() + camera.fov() + camera.pitch() + camera.elevation())
                && pictures.stream().allMatch(picture -> picture.length() > 0);
    }

    static FrameEntry readFrom(ByteBuffer index, int layers, FrameNotes notes) {
        int shot = index.getInt();
        byte[] scene = new byte[SCENE_BYTES];
        index.get(scene);
        var camera = new Camera(
                index.getDouble(),
                index.getDouble(),
                index.getDouble(),
                index.getDouble(),
                index.getDouble(),
                index.getDouble());
        long offset = index.getLong();
        List<Part> pictures = new ArrayList<>(layers);
        while (pictures.size() < layers) {
            pictures.add(new Part(index.getInt(), index.getInt()));
        }
        return new FrameEntry(
                shot,
                Arrays.equals(scene, new byte[SCENE_BYTES])
                        ? null
                        : HexFormat.of().formatHex(scene),
                camera,
                offset,
                pictures,
                notes);
    }

    void writeTo(ByteBuffer index) {
        index.putInt(shot)
                .put(scene == null ? new byte[SCENE_BYTES] : HexFormat.of().parseHex(scene));
        index.putDouble(camera.x())
                .putDouble(camera.y())
                .putDouble(camera.heading())
                .putDouble(camera.fov())
                .putDouble(camera.pitch())
                .putDouble(camera.elevation());
        index.putLong(offset);
        pictures.forEach(picture -> index.putInt(picture.length()).putInt(picture.crc32()));
    }

    /** Where a layer's picture starts; {@code layer} counts in the job's layers. */
    public long offset(int layer) {
        long start = offset;
        for (int earlier = 0; earlier < layer; earlier++) {
            start += pictures.get(earlier).length();
        }
        return start;
    }
}

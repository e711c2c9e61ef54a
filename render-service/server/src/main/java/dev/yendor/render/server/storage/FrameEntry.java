package dev.yendor.render.server.storage;

import dev.yendor.render.cub.Camera;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One frame in a chunk's index. A chunk is one object: the magic {@code YCH1}, an entry of fixed size for each frame, and
 * then the pictures, frame by frame and layer by layer. Numbers are big-endian.
 *
 * @param scene null for a stage
 * @param offset where the frame's first picture starts in the object
 */
public record FrameEntry(int shot, @Nullable String scene, Camera camera, long offset, List<Part> pictures) {
    static final int MAGIC = 0x59434831;

    private static final int SCENE_BYTES = 16;

    /** One layer's file. */
    public record Part(int length, int crc32) {}

    /** Where the entry of a chunk's nth frame starts. For n frames, that is also where the pictures start. */
    static int position(int nth, int layers) {
        return Integer.BYTES
                + nth * (Integer.BYTES + SCENE_BYTES + 6 * Double.BYTES + Long.BYTES + layers * 2 * Integer.BYTES);
    }

    /** Reads the entries of {@code count} frames of a chunk, from its {@code first}. */
    public static List<FrameEntry> read(Blobs blobs, String key, int layers, int first, int count) throws IOException {
        int length = position(first + count, layers) - position(first, layers);
        ByteBuffer index;
        try (InputStream in = blobs.open(key, position(first, layers), length)) {
            index = ByteBuffer.wrap(in.readNBytes(length));
        }
        if (index.remaining() < length) {
            throw new EOFException(key + " is cut short");
        }
        return Stream.generate(() -> readFrom(index, layers)).limit(count).toList();
    }

    private static FrameEntry readFrom(ByteBuffer index, int layers) {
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
                pictures);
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

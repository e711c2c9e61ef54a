package dev.yendor.render.server.plan;

import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.image.Format;
import dev.yendor.render.raycast.Layer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files that each frame of a job becomes. The layers are in their natural order.
 *
 * @param rollouts true if any shot is of rollouts, and otherwise absent
 */
public record Output(
        int width,
        int height,
        Format format,
        List<Layer> layers,
        @Nullable Boolean rollouts) {
    /** Whether each frame has notes beside its pictures: its things' boxes, or its step of a rollout. */
    public boolean hasNotes() {
        return rollouts != null || layers.contains(Layer.INSTANCES);
    }

    /** A frame's number in at least six digits. */
    public static String key(int frame) {
        String digits = Integer.toString(frame);
        return "0".repeat(Math.max(0, 6 - digits.length())) + digits;
    }

    public FrameSpec spec(Layer layer) {
        return new FrameSpec(width, height, layer, format);
    }

    /** A size that no frame's files together can be under, whatever they show. */
    public long leastFrameBytes() {
        return layers.stream().mapToLong(this::leastBytes).sum();
    }

    /** Deflate shrinks nothing more than 1,032 times, and a JPEG has at least a few bits for each square of 16 by 16. */
    private long leastBytes(Layer layer) {
        long pixels = (long) width * height;
        return switch (spec(layer).format()) {
            case BMP -> 54 + 3 * pixels;
            case JPEG -> 500 + 3 * pixels / 256;
            case PNG -> 57 + (layer == Layer.COLOR ? 3 : 1) * pixels / 1032;
        };
    }

    /** As in the archive: {@code color/000000.png}. */
    public String fileName(Layer layer, int frame) {
        return layer + "/" + key(frame) + "." + spec(layer).format().extension();
    }
}

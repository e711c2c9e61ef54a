package dev.yendor.render.server.plan;

import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.image.Format;
import dev.yendor.render.raycast.Layer;
import java.util.List;

/** The files that each frame of a job becomes. The layers are in their natural order. */
public record Output(int width, int height, Format format, List<Layer> layers) {

    public FrameSpec spec(Layer layer) {
        return new FrameSpec(width, height, layer, format);
    }

    /** As in the archive: {@code color/000000.png}. */
    public String fileName(Layer layer, int frame) {
        String digits = Integer.toString(frame);
        return layer + "/" + "0".repeat(Math.max(0, 6 - digits.length())) + digits + "."
                + spec(layer).format().extension();
    }
}

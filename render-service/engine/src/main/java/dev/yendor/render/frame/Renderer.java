package dev.yendor.render.frame;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Level;
import dev.yendor.render.hud.StillHud;
import dev.yendor.render.image.BmpEncoder;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.image.JpegEncoder;
import dev.yendor.render.image.PngEncoder;
import dev.yendor.render.raycast.Action;
import dev.yendor.render.raycast.Label;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.raycast.Raycaster;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.shot.Shot;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * Draws and encodes frames. It belongs to one thread at a time and is meant to be kept: once its buffers have grown, a
 * frame allocates nothing. Frames go out in bands, so their size hardly bears on the memory needed.
 */
public final class Renderer {
    private static final byte[] LABEL_COLORS = Label.palette();

    private final Raycaster raycaster;
    private final TimedRows rows;
    private final BoxFinder boxes;
    private final PngEncoder png;
    private final BmpEncoder bmp = new BmpEncoder();
    private final JpegEncoder jpeg;

    public Renderer() {
        this(Instructions.best());
    }

    public Renderer(Instructions instructions) {
        this(instructions, () -> 0);
    }

    /** @param clock measures {@link #drawingTime}, and has no bearing on any picture */
    public Renderer(Instructions instructions, LongSupplier clock) {
        raycaster = new Raycaster(instructions);
        rows = new TimedRows(raycaster, clock);
        boxes = new BoxFinder(rows, raycaster::labelOf);
        png = new PngEncoder(instructions);
        jpeg = new JpegEncoder(instructions);
    }

    /** How much of all its time so far went on drawing rather than encoding. Only differences mean anything. */
    public long drawingTime() {
        return rows.total();
    }

    /** The most memory that a renderer holds for such frames, beside the scene and the file it writes. */
    public static long bytesFor(Level level, FrameSpec spec) {
        // The BMP encoder holds less than the PNG encoder does.
        return Raycaster.bytesFor(level, spec.width())
                + 2 * PngEncoder.bytesFor(spec.width())
                + JpegEncoder.bytesFor(spec.width());
    }

    /** Writes the scene as seen from a camera that has no {@linkplain Camera#faults faults} there. */
    public void render(Scene scene, Camera camera, FrameSpec spec, OutputStream out) throws IOException {
        render(scene, camera, StillHud.over(Action.STILL, scene.level(), camera), spec, out);
    }

    /** Writes one frame of a shot that was planned on this scene's level. */
    public void render(Scene scene, Shot shot, int frame, FrameSpec spec, OutputStream out) throws IOException {
        Camera camera = shot.camera(frame);
        render(scene, camera, StillHud.over(shot.action(frame), scene.level(), camera), spec, out);
    }

    /** Writes the scene with exactly these moving parts. */
    public void render(Scene scene, Camera camera, Action action, FrameSpec spec, OutputStream out) throws IOException {
        try {
            rows.start();
            raycaster.aim(scene, camera, action, spec.width(), spec.height(), spec.layer());
            rows.stop();
            if (spec.layer() == Layer.DEPTH) {
                png.writeGrey(rows, out);
            } else if (spec.layer() == Layer.INSTANCES) {
                boxes.clear();
                png.writeGrey(boxes, out);
            } else if (spec.layer() == Layer.LABELS || spec.layer() == Layer.MAP) {
                png.writeIndexed(rows, LABEL_COLORS, out);
            } else {
                switch (spec.format()) {
                    case PNG -> png.writeColor(rows, out);
                    case BMP -> bmp.write(rows, out);
                    case JPEG -> jpeg.write(rows, out);
                }
            }
        } finally {
            raycaster.release();
        }
    }

    /** The things in the last instances layer that was written, by their numbers. */
    public List<Box> boxes() {
        return boxes.found();
    }
}

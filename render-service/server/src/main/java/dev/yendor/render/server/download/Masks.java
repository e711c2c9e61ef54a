package dev.yendor.render.server.download;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.render.frame.Box;
import dev.yendor.render.raycast.Label;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.server.plan.Output;
import dev.yendor.runtime.admission.CpuPool;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.apache.commons.io.function.Uncheck;

/** Works on a frame's instances layer, in an owner's turn on the processors. */
record Masks(CpuPool cpu, String owner) {
    /** The labels that things have, in the order of their YOLO classes. */
    static final List<Label> THINGS = List.of(
            Label.SPRITE, Label.SCENERY, Label.ITEM, Label.TRAP, Label.EXIT, Label.ENEMY, Label.PROJECTILE, Label.PROP);

    /** A decoded picture, the file that it came from, and what is made of it. */
    private static final int BYTES_A_PIXEL = 6;

    /** @throws BadInputException if the frames lack a layer that annotations take */
    static void require(DoneFrames frames, String format) {
        if (!frames.layers.contains(Layer.COLOR) || !frames.output.layers().contains(Layer.INSTANCES)) {
            throw new BadInputException(
                    Fault.in("format", "bad-value", format + " needs a job with the color and instances layers."));
        }
    }

    static long bytesFor(Output output) {
        return (long) BYTES_A_PIXEL * output.width() * output.height();
    }

    /** Makes something of each thing's box and the layer's pixels. */
    <T> List<T> map(DoneFrames.Frame frame, BiFunction<Raster, Box, T> work) throws IOException {
        List<Box> boxes = frame.entry.notes().boxes();
        if (boxes.isEmpty()) {
            return List.of();
        }
        byte[] png = frame.masks().read();
        return cpu.proceed(owner, () -> false, () -> {
            Raster pixels = Uncheck.get(
                            () -> ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(png))))
                    .getRaster();
            return boxes.stream().map(box -> work.apply(pixels, box)).toList();
        });
    }
}

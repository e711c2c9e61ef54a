package dev.yendor.benchmarks.render;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.frame.Renderer;
import dev.yendor.render.image.Format;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.image.PngEncoder;
import dev.yendor.render.image.Rows;
import dev.yendor.render.raycast.Action;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.texture.Picture;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Both encoders are given frames that are already drawn. */
public class EncodingBenchmark extends Frames {
    private final PngEncoder encoder = new PngEncoder(Instructions.best());
    private final Renderer renderer = new Renderer();
    private final ByteArrayOutputStream file = new ByteArrayOutputStream();
    private final List<BufferedImage> images = new ArrayList<>();
    private Hall hall;

    @Setup
    public void build() throws IOException {
        hall = Hall.of("small");
        for (Camera camera : hall.cameras()) {
            draw(raycaster, hall.scene(), camera, Action.STILL);
            var image = new BufferedImage(Hall.WIDTH, Hall.HEIGHT, BufferedImage.TYPE_INT_RGB);
            image.getRaster().setDataElements(0, 0, Hall.WIDTH, Hall.HEIGHT, frame);
            images.add(image);
        }
    }

    /** Returns the size of the files, as the others do. */
    @Benchmark
    @Warmup(iterations = 1, time = 1)
    @Measurement(iterations = 3, time = 1)
    public int imageIo() throws IOException {
        file.reset();
        for (BufferedImage image : images) {
            try (var stream = new MemoryCacheImageOutputStream(file)) {
                ImageIO.write(image, "png", stream);
            }
        }
        return file.size();
    }

    @Benchmark
    public int tuned() throws IOException {
        file.reset();
        for (BufferedImage image : images) {
            int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
            encoder.writeColor(Rows.of(new Picture(Hall.WIDTH, Hall.HEIGHT, pixels)), file);
        }
        return file.size();
    }

    @Benchmark
    public int drawAndEncode() throws IOException {
        return render(Hall.WIDTH, Hall.HEIGHT);
    }

    @Benchmark
    public int drawAndEncodeSmall() throws IOException {
        return render(160, 120);
    }

    @Benchmark
    public void columnLoop() {
        var loop = new ColumnLoop(hall);
        hall.cameras().forEach(camera -> loop.draw(camera, frame));
    }

    private int render(int width, int height) throws IOException {
        file.reset();
        var spec = new FrameSpec(width, height, Layer.COLOR, Format.PNG);
        for (Camera camera : hall.cameras()) {
            renderer.render(hall.scene(), camera, spec, file);
        }
        return file.size();
    }
}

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
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Both encoders get each frame just after it was drawn, and the time of drawing alone is taken off afterwards. */
public class EncodingBenchmark extends Frames {
    private final PngEncoder encoder = new PngEncoder(Instructions.best());
    private final Renderer renderer = new Renderer();
    private final ByteArrayOutputStream file = new ByteArrayOutputStream();
    private Hall hall;
    private ColumnLoop columnLoop;

    @Setup
    public void build() throws IOException {
        hall = Hall.of("small");
        columnLoop = new ColumnLoop(hall);
    }

    @Benchmark
    public void drawOnly() {
        hall.cameras().forEach(camera -> draw(raycaster, hall.scene(), camera, Action.STILL));
    }

    /** Returns the size of the files, as the next three do. */
    @Benchmark
    @Warmup(iterations = 1, time = 1)
    @Measurement(iterations = 3, time = 1)
    public int imageIo() throws IOException {
        file.reset();
        for (Camera camera : hall.cameras()) {
            draw(raycaster, hall.scene(), camera, Action.STILL);
            try (var stream = new MemoryCacheImageOutputStream(file)) {
                ImageIO.write(image, "png", stream);
            }
        }
        return file.size();
    }

    @Benchmark
    public int tuned() throws IOException {
        file.reset();
        for (Camera camera : hall.cameras()) {
            draw(raycaster, hall.scene(), camera, Action.STILL);
            encoder.writeColor(Rows.of(new Picture(Hall.WIDTH, Hall.HEIGHT, frame)), file);
        }
        return file.size();
    }

    @Benchmark
    public int inBands() throws IOException {
        return render(Hall.WIDTH, Hall.HEIGHT);
    }

    @Benchmark
    public int small() throws IOException {
        return render(160, 120);
    }

    @Benchmark
    public void columnLoop() {
        hall.cameras().forEach(camera -> columnLoop.draw(camera, frame));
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

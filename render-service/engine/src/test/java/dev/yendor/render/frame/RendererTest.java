package dev.yendor.render.frame;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.yendor.render.Fixtures;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.image.Format;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.scene.Scene;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RendererTest {
    private final Scene scene = Fixtures.source(
                    "R 9 9\nS builtin:barrel\n" + Fixtures.WALLS + "11111\n12021\n10201\n10N01\n11111")
            .decode();
    private final Renderer renderer = new Renderer(Instructions.SCALAR);

    private long allocatedBy(FrameSpec spec, int frames) throws IOException {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        OutputStream nowhere = OutputStream.nullOutputStream();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < frames; frame++) {
            renderer.render(scene, scene.level().start(), spec, nowhere);
        }
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    @ParameterizedTest
    @CsvSource({"COLOR,PNG", "COLOR,BMP", "DEPTH,PNG", "LABELS,PNG"})
    void framesAfterTheFirstAllocateNothing(Layer layer, Format format) throws IOException {
        var spec = new FrameSpec(160, 120, layer, format);
        allocatedBy(spec, 20);

        // Compiling resolves a few constants on this thread, once.
        assertThat(allocatedBy(spec, 1000) / 1000)
                .as("bytes a frame, against the smallest object")
                .isLessThan(16);
    }

    @ParameterizedTest
    @EnumSource(names = {"PNG", "BMP"})
    void aLargeFrameNeedsNoMoreThanTheEstimate(Format format) throws IOException {
        var spec = new FrameSpec(8192, 1024, Layer.COLOR, format);

        assertThat(allocatedBy(spec, 1)).isLessThan(Renderer.bytesFor(scene.level(), spec));
        assertThat(Renderer.bytesFor(scene.level(), new FrameSpec(8192, 8192, Layer.COLOR, format)))
                .isLessThan(8 << 20);
    }

    @Test
    void depthAndLabelsArePngWhateverIsAskedFor() throws IOException {
        var file = new ByteArrayOutputStream();

        renderer.render(scene, new Camera(1.5, 3.5, 180), new FrameSpec(3, 3, Layer.DEPTH, Format.JPEG), file);

        assertThat(Fixtures.read(file.toByteArray()).getRaster().getSample(1, 1, 0))
                .isEqualTo(128);
    }

    @Test
    void timeSpentWritingIsNotDrawingTime() throws IOException {
        var now = new AtomicLong();
        var timed = new Renderer(Instructions.SCALAR, now::incrementAndGet);
        var slowFile = new ByteArrayOutputStream() {
            @Override
            public void write(byte[] bytes, int from, int count) {
                now.addAndGet(1000);
            }
        };

        timed.render(scene, scene.level().start(), new FrameSpec(64, 100, Layer.COLOR, Format.BMP), slowFile);

        assertThat(now).hasValueGreaterThan(1000);
        assertThat(timed.drawingTime()).isBetween(2L, 101L);
    }

    @Test
    void aSizePastTheLimitNamesItsField() {
        assertThat(Fixtures.refusal(() -> FrameSpec.checkSize(8193, 0, Limits.DEFAULT)))
                .containsExactly("width frame-too-large", "height bad-size");
    }
}

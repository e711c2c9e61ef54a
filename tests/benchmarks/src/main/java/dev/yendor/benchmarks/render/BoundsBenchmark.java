package dev.yendor.benchmarks.render;

import dev.yendor.render.image.Instructions;
import dev.yendor.render.raycast.Action;
import dev.yendor.render.raycast.Raycaster;
import java.io.IOException;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** What lies on either side of the tuned path: drawing without the Vector API, and only filling the buffer. */
public class BoundsBenchmark extends Frames {
    private final Raycaster scalar = new Raycaster(Instructions.SCALAR);
    private Hall hall;

    @Setup
    public void build() throws IOException {
        hall = Hall.of("small");
    }

    @Benchmark
    public void scalar() {
        hall.cameras().forEach(camera -> draw(scalar, hall.scene(), camera, Action.STILL));
    }

    @Benchmark
    public void fill() {
        hall.cameras().forEach(camera -> Arrays.fill(frame, (int) camera.heading()));
    }
}

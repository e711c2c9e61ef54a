package dev.yendor.benchmarks.render;

import dev.yendor.render.raycast.Action;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

public class DrawingBenchmark extends Frames {
    @Param({"small", "large", "odd", "sprites"})
    String kind;

    private Hall hall;
    private ColumnLoop columnLoop;

    @Setup
    public void build() throws IOException {
        hall = Hall.of(kind);
        columnLoop = new ColumnLoop(hall);
    }

    @Benchmark
    public void columnLoop() {
        hall.cameras().forEach(camera -> columnLoop.draw(camera, frame));
    }

    @Benchmark
    public void tuned() {
        hall.cameras().forEach(camera -> draw(raycaster, hall.scene(), camera, Action.STILL));
    }
}

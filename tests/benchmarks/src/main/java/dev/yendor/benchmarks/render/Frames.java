package dev.yendor.benchmarks.render;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.raycast.Action;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.raycast.Raycaster;
import dev.yendor.render.scene.Scene;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The settings shared by the benchmarks here: each call goes through all the cameras, and is timed for one frame. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@OperationsPerInvocation(Hall.CAMERAS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 8, time = 250, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Frames {
    final BufferedImage image = new BufferedImage(Hall.WIDTH, Hall.HEIGHT, BufferedImage.TYPE_INT_RGB);
    final int[] frame = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    final Raycaster raycaster = new Raycaster(Instructions.best());

    /** Draws into the whole frame buffer, as the column loop does. */
    final void draw(Raycaster drawer, Scene scene, Camera camera, Action action) {
        drawer.aim(scene, camera, action, Hall.WIDTH, Hall.HEIGHT, Layer.COLOR);
        drawer.draw(0, Hall.HEIGHT, frame, 0);
    }
}

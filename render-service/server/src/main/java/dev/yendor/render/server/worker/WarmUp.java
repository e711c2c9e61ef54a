package dev.yendor.render.server.worker;

import dev.yendor.render.cub.Limits;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.frame.Renderer;
import dev.yendor.render.image.Format;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.server.RenderSettings;
import dev.yendor.render.shot.Shot;
import dev.yendor.render.shot.Shots;
import dev.yendor.runtime.Waiting;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.OutputStream;
import java.time.Duration;
import org.apache.commons.io.function.Uncheck;

/**
 * Draws frames that nobody sees while a new worker has nothing to do. Vector code is a hundred times slower until Java has
 * compiled it, and the first job should not wait for that.
 */
@Singleton
final class WarmUp {
    private static final String ROOM = """
            R 640 360
            NO builtin:brick
            SO builtin:stone
            WE builtin:wood
            EA builtin:metal
            S builtin:barrel
            F 60,50,40
            C 30,30,50
            1111111111111111
            1000000000000201
            1011000101000001
            1000N00000000101
            1111111111111111
            """;
    private static final FrameSpec PICTURE = new FrameSpec(640, 360, Layer.COLOR, Format.PNG);
    private static final int FRAMES = 600;

    /** Processes that were started with this one should be ready first. */
    private static final Duration DELAY = Duration.ofSeconds(3);

    /** The compiler does the real work, and needs a processor for it. */
    private static final Duration BETWEEN_FRAMES = Duration.ofMillis(10);

    private volatile boolean stopped;

    void start(@Observes StartupEvent start, RenderSettings settings) {
        if (settings.role() != RenderSettings.Role.COORDINATOR && Instructions.best() == Instructions.VECTOR) {
            var thread = new Thread(this::draw, "warm-up");
            thread.setDaemon(true);
            thread.start();
        }
    }

    /** Real work has come, which warms the code just as well. */
    void stop() {
        stopped = true;
    }

    private void draw() {
        Waiting.pause(DELAY);
        Scene scene = SceneSource.ofText(ROOM, Limits.DEFAULT).decode();
        Shot shot = Shots.random(scene.level(), FRAMES, 1);
        var renderer = new Renderer(Instructions.best(), System::nanoTime);
        for (int frame = 0; frame < FRAMES && !stopped && Waiting.pause(BETWEEN_FRAMES); frame++) {
            int number = frame;
            Uncheck.run(() -> renderer.render(scene, shot, number, PICTURE, OutputStream.nullOutputStream()));
        }
    }
}

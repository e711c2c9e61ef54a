package dev.yendor.render.server.download;

import dev.yendor.http.CpuPool;
import dev.yendor.render.animation.Animation;
import dev.yendor.render.frame.FrameSpec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.function.Uncheck;

/** Turns a job's frames into an animation. A processor is held while a frame is encoded, but not while the client reads it. */
final class Reel {
    private final DoneFrames frames;
    private final Animation.Kind kind;
    private final CpuPool cpu;
    private final BooleanSupplier abandoned;
    private final ByteArrayOutputStream encoded = new ByteArrayOutputStream();
    private final Animation animation;

    Reel(DoneFrames frames, Animation.Kind kind, int fps, CpuPool cpu, BooleanSupplier abandoned) {
        this.frames = frames;
        this.kind = kind;
        this.cpu = cpu;
        this.abandoned = abandoned;
        animation = Animation.start(kind, frames.count(), fps, encoded);
    }

    long bytesNeeded() throws IOException {
        FrameSpec spec = frames.output.spec(frames.layers.get(0));
        return kind.bytesFor(spec.width(), spec.height(), spec.format()) + 4 * frames.largestPicture();
    }

    void write(OutputStream out) throws IOException {
        frames.eachPicture((frame, layer, part, content) -> {
            byte[] file = content.readAllBytes();
            cpu.run(
                    0,
                    abandoned,
                    () -> Uncheck.get(() -> {
                        animation.add(file);
                        return true;
                    }));
            encoded.writeTo(out);
            encoded.reset();
        });
        animation.finish();
        encoded.writeTo(out);
    }
}

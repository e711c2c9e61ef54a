package dev.yendor.render.server.download;

import dev.yendor.http.Call;
import dev.yendor.render.animation.Animation;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.runtime.admission.CpuPool;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;

/** Turns a job's frames into an animation. A processor is held while a frame is encoded, but not while the client reads it.
 * Only the first frame can be refused for lack of one. */
final class AnimationWriter {
    private final DoneFrames frames;
    private final Animation.Kind kind;
    private final CpuPool cpu;
    private final String owner;
    private final BooleanSupplier abandoned;
    private final ByteArrayOutputStream encoded = new ByteArrayOutputStream();
    private final Animation animation;

    AnimationWriter(DoneFrames frames, Animation.Kind kind, int fps, CpuPool cpu, Call call) {
        this.frames = frames;
        this.kind = kind;
        this.cpu = cpu;
        owner = call.caller().leaseholder();
        abandoned = call.abandoned();
        animation = Animation.start(kind, frames.layers.get(0), frames.count(), fps, encoded);
    }

    long bytesNeeded() throws IOException {
        FrameSpec spec = frames.output.spec(frames.layers.get(0));
        return kind.bytesFor(spec) + frames.workingBytes() + 4 * frames.largestPicture();
    }

    void write(OutputStream out) throws IOException {
        var admitted = new AtomicBoolean();
        frames.each(frame -> {
            byte[] file = frame.picture(frames.layers.get(0)).read();
            Supplier<Boolean> encode = () -> Uncheck.get(() -> {
                animation.add(file);
                return true;
            });
            admitted.set(admitted.get() ? cpu.proceed(owner, abandoned, encode) : cpu.run(owner, abandoned, encode));
            encoded.writeTo(out);
            encoded.reset();
        });
        animation.finish();
        encoded.writeTo(out);
    }
}

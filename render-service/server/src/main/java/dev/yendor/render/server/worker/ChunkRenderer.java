package dev.yendor.render.server.worker;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.render.frame.Footage;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.frame.Renderer;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.server.plan.Plan;
import dev.yendor.render.server.plan.Plans;
import dev.yendor.render.server.scene.DecodedCache;
import dev.yendor.render.server.schedule.WorkTime;
import dev.yendor.render.server.storage.BlobKeys;
import dev.yendor.render.server.storage.ChunkIndex;
import dev.yendor.render.server.storage.ChunkWriter;
import dev.yendor.render.server.storage.FrameNotes;
import dev.yendor.render.server.storage.PendingBlob;
import dev.yendor.runtime.admission.BusyException;
import dev.yendor.runtime.admission.MemoryBudget;
import dev.yendor.runtime.work.Watchdog;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What one drawing thread keeps from chunk to chunk, so that a frame allocates nothing. */
final class ChunkRenderer {
    private static final int BUFFER_BYTES = 512 * 1024;

    private final Renderer renderer = new Renderer(Instructions.best(), System::nanoTime);
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(BUFFER_BYTES);
    private final Plans plans;
    private final MemoryBudget memory;
    private final ChunkTimers timers;

    /** The frames of one chunk. */
    record Frames(String owner, String job, int number, int first, int count) {
        String key() {
            return BlobKeys.chunk(owner, job, number);
        }
    }

    /** A chunk that is complete, and not yet stored. */
    record Drawn(long bytes, WorkTime time) {}

    ChunkRenderer(Plans plans, MemoryBudget memory, ChunkTimers timers) {
        this.plans = plans;
        this.memory = memory;
        this.timers = timers;
    }

    Drawn draw(Frames request, PendingBlob draft) throws IOException {
        Plan plan = plans.load(request.owner(), request.job());
        List<FrameSpec> specs =
                plan.output().layers().stream().map(plan.output()::spec).toList();
        var chunk = new ChunkWriter(
                draft,
                new ChunkIndex(
                        request.key(),
                        request.count(),
                        specs.size(),
                        plan.output().hasNotes()),
                buffer);
        boolean hasBoxes = plan.output().layers().contains(Layer.INSTANCES);
        int end = request.first() + request.count();
        long drawnBefore = renderer.drawingTime();
        long rendering = 0;
        for (int frame = request.first(); frame < end; ) {
            int index = plan.shotOf(frame);
            int start = plan.starts().get(index);
            Plans.LoadedShot take = whenMemoryIsFree(() -> plans.take(request.owner(), request.job(), plan, index));
            int stop = index + 1 < plan.starts().size()
                    ? Math.min(end, plan.starts().get(index + 1))
                    : end;
            Footage footage = naming(index, take.footage().get());
            Footage.Frame shown = footage.at(frame - start);
            long bytes = take.bytes() + Renderer.bytesFor(shown.scene().level(), specs.get(0));
            try (var ignored = whenMemoryIsFree(() -> memory.reserve(request.owner(), bytes, "The scene"))) {
                rendering -= System.nanoTime();
                while (frame < stop) {
                    for (FrameSpec spec : specs) {
                        renderer.render(shown.scene(), shown.camera(), shown.action(), spec, chunk);
                        chunk.endPicture();
                    }
                    Watchdog.advanced();
                    var notes = new FrameNotes(shown.step(), hasBoxes ? renderer.boxes() : List.of());
                    chunk.endFrame(index, plan.shots().get(index).shownScene(), shown.camera(), notes);
                    shown = ++frame < stop ? footage.at(frame - start) : shown;
                }
                rendering += System.nanoTime();
            }
        }
        long drawing = renderer.drawingTime() - drawnBefore;
        timers.draw().record(drawing, TimeUnit.NANOSECONDS);
        timers.encode().record(rendering - drawing, TimeUnit.NANOSECONDS);
        return new Drawn(chunk.finish(), new WorkTime(drawing / 1000, (rendering - drawing) / 1000, 0));
    }

    /** Puts a shot's number before its refusal of a frame. */
    private static Footage naming(int shot, Footage footage) {
        String field = "shots[" + shot + "]";
        return frame -> BadInputException.under(field, () -> footage.at(frame));
    }

    /** A client would get 503 after the budget's short wait. A chunk can go on waiting: whoever has the memory is making progress. */
    private static <T> T whenMemoryIsFree(DecodedCache.Maker<T> step) throws IOException {
        while (true) {
            try {
                return step.make();
            } catch (BusyException busy) {
                Watchdog.advanced();
                if (Thread.currentThread().isInterrupted()) {
                    throw busy;
                }
            }
        }
    }
}

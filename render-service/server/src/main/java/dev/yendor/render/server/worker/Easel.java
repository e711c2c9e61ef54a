package dev.yendor.render.server.worker;

import dev.yendor.http.MemoryBudget;
import dev.yendor.http.ProblemException;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.frame.Renderer;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.server.plan.Plan;
import dev.yendor.render.server.plan.Plans;
import dev.yendor.render.server.scene.Shelf;
import dev.yendor.render.server.schedule.ChunkRequest;
import dev.yendor.render.server.storage.ChunkWriter;
import dev.yendor.render.server.storage.Draft;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What one drawing thread keeps from chunk to chunk, so that a frame allocates nothing. */
final class Easel {
    private static final int BUFFER_BYTES = 512 * 1024;

    private final Renderer renderer = new Renderer(Instructions.best(), System::nanoTime);
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(BUFFER_BYTES);
    private final Plans plans;
    private final MemoryBudget memory;
    private final Phases phases;

    Easel(Plans plans, MemoryBudget memory, Phases phases) {
        this.plans = plans;
        this.memory = memory;
        this.phases = phases;
    }

    /** Draws a chunk into a draft, and returns its size. */
    long draw(ChunkRequest request, Draft draft) throws IOException {
        Plan plan = plans.load(request.owner(), request.job());
        List<FrameSpec> specs =
                plan.output().layers().stream().map(plan.output()::spec).toList();
        var chunk = new ChunkWriter(draft, request.count(), specs.size(), buffer);
        int end = request.first() + request.count();
        long drawnBefore = renderer.drawingTime();
        long rendering = 0;
        for (int frame = request.first(); frame < end; ) {
            int index = plan.shotOf(frame);
            int start = plan.starts().get(index);
            Plans.Take take = whenMemoryIsFree(() -> plans.take(request.owner(), request.job(), plan, index));
            long bytes = take.scene().bytes() + Renderer.bytesFor(take.scene().level(), specs.get(0));
            try (var ignored = whenMemoryIsFree(() -> memory.reserve(bytes, "The scene"))) {
                rendering -= System.nanoTime();
                do {
                    for (FrameSpec spec : specs) {
                        renderer.render(take.scene(), take.shot(), frame - start, spec, chunk);
                        chunk.endPicture();
                    }
                    chunk.endFrame(
                            index, plan.shots().get(index).scene(), take.shot().camera(frame - start));
                } while (++frame < end && frame - start < take.shot().frames());
                rendering += System.nanoTime();
            }
        }
        long drawing = renderer.drawingTime() - drawnBefore;
        phases.draw().record(drawing, TimeUnit.NANOSECONDS);
        phases.encode().record(rendering - drawing, TimeUnit.NANOSECONDS);
        return chunk.finish();
    }

    /** A client would get 503 after the budget's short wait. A chunk can go on waiting: whoever has the memory is making progress. */
    private static <T> T whenMemoryIsFree(Shelf.Maker<T> step) throws IOException {
        while (true) {
            try {
                return step.make();
            } catch (ProblemException busy) {
                if (Thread.currentThread().isInterrupted()) {
                    throw busy;
                }
            }
        }
    }
}

package dev.yendor.render.server.worker;

import dev.yendor.render.server.plan.Plans;
import dev.yendor.render.server.schedule.JobSpec;
import dev.yendor.render.server.storage.BlobKeys;
import dev.yendor.render.server.storage.Blobs;
import dev.yendor.render.server.storage.PendingBlob;
import dev.yendor.runtime.admission.MemoryBudget;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.io.IOException;

/** Draws a finished chunk again, in place and in the calling process. Frames are deterministic, so it gets its old bytes back. */
@Singleton
public final class ChunkRedrawer {
    private final Blobs blobs;
    private final ChunkRenderer renderer;

    ChunkRedrawer(Blobs blobs, Plans plans, MemoryBudget memory, MeterRegistry meters) {
        this.blobs = blobs;
        renderer = new ChunkRenderer(plans, memory, ChunkTimers.in(meters));
    }

    public synchronized void redraw(JobSpec job, int number) throws IOException {
        try (PendingBlob draft = blobs.draft(BlobKeys.chunk(job.owner(), job.id(), number))) {
            renderer.draw(
                    new ChunkRenderer.Frames(
                            job.owner(), job.id(), number, job.firstFrame(number), job.framesIn(number)),
                    draft);
            draft.commit();
        }
    }
}

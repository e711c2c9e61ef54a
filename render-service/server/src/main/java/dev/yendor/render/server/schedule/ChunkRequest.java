package dev.yendor.render.server.schedule;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/**
 * A record of {@code render.requests}. The cameras and the rest are in the job's plan, in the frame store.
 *
 * @param deadline when the coordinator takes the chunk back, in milliseconds since 1970; or 0, which makes the workers of
 *     0.1.0 skip a plan that they would misread
 * @param trueDeadline present where {@code deadline} is 0
 * @param alone the worker must draw nothing else meanwhile, so that if it dies, this chunk is the cause
 */
public record ChunkRequest(
        String job,
        String owner,
        int number,
        int send,
        int epoch,
        int first,
        int count,
        long deadline,
        @Nullable Long trueDeadline,
        boolean alone) {
    /** The request for a chunk as it has just been sent. */
    static ChunkRequest of(Job job, Chunk chunk) {
        JobSpec order = job.order();
        return new ChunkRequest(
                order.id(),
                order.owner(),
                chunk.number(),
                chunk.sends(),
                job.epoch(),
                order.firstFrame(chunk.number()),
                order.framesIn(chunk.number()),
                order.suitsAnyWorker() ? chunk.deadline() : 0,
                order.suitsAnyWorker() ? null : chunk.deadline(),
                chunk.attempts() > 0);
    }

    public boolean expiredBy(long moment) {
        return requireNonNullElse(trueDeadline, deadline) < moment;
    }
}

package dev.yendor.render.server.schedule;

import org.jspecify.annotations.Nullable;

/**
 * A record of {@code render.results}.
 *
 * @param bytes the size of what was stored, for {@link Kind#DONE}
 * @param time what that took
 * @param hopeless for {@link Kind#FAILED}: another attempt could only fail in the same way
 */
public record ChunkReport(
        String job,
        int number,
        int send,
        Kind kind,
        String worker,
        long bytes,
        @Nullable String cause,
        @Nullable WorkTime time,
        boolean hopeless) {

    /** What a worker has to say. */
    public enum Kind {
        STARTED,
        DONE,
        /** This chunk could not be drawn. */
        FAILED,
        /** The frame store failed, which the job's other chunks would find too. */
        UNSTORED,
        /** The worker does not understand all of the job's plan, and leaves the chunk to one that does. */
        DECLINED
    }

    public Chunk.Id chunk() {
        return new Chunk.Id(job, number);
    }
}

package dev.yendor.render.server.schedule;

/**
 * What the scheduler knows of a job from its start.
 *
 * @param chunkFrames the frames in every chunk but the last
 * @param chunkMillis an estimate of one chunk's work
 * @param revision of its plan: see {@code PlanRevision}
 */
public record JobSpec(
        String id, String owner, int priority, int frames, int chunkFrames, int chunkMillis, int revision) {

    /** Bounds a chunk's index. */
    public static final int MOST_CHUNK_FRAMES = 4096;

    /** Whether even a worker that checks nothing draws it rightly. */
    boolean suitsAnyWorker() {
        return revision == 1;
    }

    public int chunks() {
        return (frames + chunkFrames - 1) / chunkFrames;
    }

    public int firstFrame(int chunk) {
        return chunk * chunkFrames;
    }

    public int framesIn(int chunk) {
        return Math.min(chunkFrames, frames - firstFrame(chunk));
    }
}

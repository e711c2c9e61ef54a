package dev.yendor.render.server.schedule;

/**
 * A record of {@code render.requests}. The cameras and the rest are in the job's plan, in the frame store.
 *
 * @param deadline in milliseconds since 1970; past it, a worker skips the request
 */
public record ChunkRequest(
        String job, String owner, int number, int send, int epoch, int first, int count, long deadline) {}

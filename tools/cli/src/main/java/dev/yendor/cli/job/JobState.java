package dev.yendor.cli.job;

import dev.yendor.contracts.input.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A job, as the server describes it. */
public record JobState(
        String id,
        String status,
        Frames frames,
        List<Fault> errors,
        int width,
        int height,
        String format,
        List<String> layers,
        List<String> tags,
        String createdAt,
        @Nullable String owner,
        @Nullable Waiting waiting) {
    /** Counts of frames. */
    public record Frames(int total, int done, int failed) {}

    /** Why the job is not advancing. */
    public record Waiting(String code, String detail) {}

    boolean isActive() {
        return status.equals("queued") || status.equals("running");
    }

    long accounted() {
        return (long) frames.done + frames.failed;
    }
}

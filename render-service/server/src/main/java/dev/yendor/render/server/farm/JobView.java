package dev.yendor.render.server.farm;

import dev.yendor.contracts.input.Fault;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.server.plan.Output;
import dev.yendor.render.server.schedule.Status;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What the API and the job's events say of it. The fields from {@code owner} on are absent from a reply that 0.1.0 stored
 * for an idempotency key.
 *
 * @param bytes what its frames take in the store
 * @param game the game that it is the replay of
 */
@Schema(name = "Job")
public record JobView(
        String id,
        Status status,
        Frames frames,
        long bytes,

        @Schema(description = "An estimate of the seconds until a queued or running job ends.") @Nullable
        Long etaSeconds,

        @Nullable WaitReason waiting,
        List<Fault> errors,
        int width,
        int height,
        String format,
        List<String> layers,
        int priority,
        List<String> tags,
        @Nullable String game,
        String createdAt,
        String updatedAt,
        @Nullable String owner,

        @Schema(description = "When a worker first took it up.") @Nullable
        String startedAt,

        @Nullable String endedAt,

        @Schema(description = "When an ended job will be deleted.") @Nullable
        String expiresAt,

        @Nullable Seconds seconds,

        @Schema(description = "The host of its webhook. The rest of that URL may be a secret.") @Nullable
        String webhookHost) {
    /** Counts of frames. */
    @Schema(name = "JobFrames")
    public record Frames(int total, int done, int failed) {}

    /** Where its time went. */
    @Schema(
            name = "JobSeconds",
            description = "The wait for the first worker, and then the time of all workers together.")
    public record Seconds(double waiting, double drawing, double encoding, double storing) {}

    /** @param keptMillis how long it is kept after its end; 0 for ever */
    static JobView of(JobRow row, @Nullable Long etaSeconds, @Nullable WaitReason waiting, long keptMillis) {
        JobRow.Details details = row.parsedDetails();
        Output output = details.output();
        boolean ended = !row.status().isUnfinished();
        // Release 0.1.0 did not measure.
        boolean measured = row.done() == 0 || row.drawing() + row.encoding() + row.storing() > 0;
        return new JobView(
                row.id(),
                row.status(),
                new Frames(row.frames(), row.done(), row.failed()),
                row.bytes(),
                etaSeconds,
                waiting,
                row.job().errors(),
                output.width(),
                output.height(),
                output.format().toString(),
                output.layers().stream().map(Layer::toString).toList(),
                row.priority(),
                details.tags(),
                row.game(),
                time(row.created()),
                time(row.updated()),
                row.owner(),
                row.started() > 0 ? time(row.started()) : null,
                ended ? time(row.updated()) : null,
                ended && keptMillis > 0 ? time(row.updated() + keptMillis) : null,
                measured
                        ? new Seconds(
                                row.waitedMillis(System.currentTimeMillis()) / 1e3,
                                row.drawing() / 1e6,
                                row.encoding() / 1e6,
                                row.storing() / 1e6)
                        : null,
                details.webhook() == null ? null : URI.create(details.webhook()).getHost());
    }

    private static String time(long millis) {
        return Instant.ofEpochMilli(millis).toString();
    }
}

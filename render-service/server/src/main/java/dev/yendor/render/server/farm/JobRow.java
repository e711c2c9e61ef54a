package dev.yendor.render.server.farm;

import dev.yendor.contracts.input.Fault;
import dev.yendor.render.server.plan.Output;
import dev.yendor.render.server.schedule.Job;
import dev.yendor.render.server.schedule.JobSpec;
import dev.yendor.render.server.schedule.Status;
import dev.yendor.render.server.schedule.WorkTime;
import dev.yendor.runtime.Ids;
import dev.yendor.runtime.Json;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** A row of the job table, whose migrations explain the columns. */
public record JobRow(
        String id,
        String owner,
        @Nullable String game,
        String details,
        int priority,
        int frames,
        int chunkFrames,
        int chunkMillis,
        Status status,
        int cut,
        int waiting,
        int done,
        int failed,
        long bytes,
        int epoch,
        long turn,
        long since,
        int doneBefore,
        long updated,
        String errors,
        long started,
        long drawing,
        long encoding,
        long storing,
        int revision,
        @Nullable String declined,
        long keptMillis) {
    /** The jobs that the farm is working on, or is to. */
    static final String ACTIVE = "job WHERE status IN ('QUEUED', 'RUNNING')";

    /**
     * What never changes and is never searched for.
     *
     * @param trace the W3C traceparent of the request that made the job
     */
    public record Details(
            Output output,
            List<String> tags,
            @Nullable String trace,
            @Nullable String webhook) {}

    public static Optional<JobRow> find(Handle sql, String id) {
        return sql.select("SELECT * FROM job WHERE id = ?", id)
                .mapTo(JobRow.class)
                .findOne();
    }

    public JobSpec order() {
        return new JobSpec(id, owner, priority, frames, chunkFrames, chunkMillis, revision);
    }

    public Job job() {
        return new Job(
                order(),
                status,
                new Job.Tally(cut, waiting, done, failed, bytes, new WorkTime(drawing, encoding, storing)),
                epoch,
                turn,
                new Job.Pace(since, doneBefore),
                List.of(Json.read(errors, Fault[].class)),
                declined);
    }

    /** The row once its job has changed. A result that comes after the job's end does not move that end. */
    JobRow changedTo(Job job, long now) {
        Job.Tally tally = job.tally();
        return new JobRow(
                id,
                owner,
                game,
                details,
                priority,
                frames,
                chunkFrames,
                chunkMillis,
                job.status(),
                tally.cut(),
                tally.waiting(),
                tally.done(),
                tally.failed(),
                tally.bytes(),
                job.epoch(),
                job.turn(),
                job.pace().since(),
                job.pace().doneBefore(),
                job.status() == status && !status.isUnfinished() ? updated : now,
                Json.text(job.errors()),
                started == 0 && (job.status() == Status.RUNNING || tally.done() + tally.failed() > 0) ? now : started,
                tally.time().drawing(),
                tally.time().encoding(),
                tally.time().storing(),
                revision,
                job.declined(),
                keptMillis);
    }

    public long created() {
        return Ids.createdAt(id).orElseThrow();
    }

    /** How long it waited for its first worker, or has so far. */
    long waitedMillis(long now) {
        return Math.max(0, (started > 0 ? started : status.isUnfinished() ? now : updated) - created());
    }

    public Details parsedDetails() {
        return Json.read(details, Details.class);
    }
}

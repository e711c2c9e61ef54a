package dev.yendor.render.server.farm;

import dev.yendor.render.server.RenderSettings;
import dev.yendor.store.Database;
import dev.yendor.store.Pending;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.LongStream;

/** Describes jobs, with what only the whole farm knows: why one stands still, or when it should end. */
@Singleton
public final class JobViews {
    /** The weight of the latest look in the farm's speed. */
    private static final double SMOOTHING = 0.3;

    private final Database database;
    private final FarmStatus status;
    private final Pending active;
    private final long longestKeptMillis;
    private volatile Backlog backlog = Backlog.EMPTY;
    private long looked = System.currentTimeMillis();

    /** The planner's milliseconds of work that the farm does in a millisecond. */
    private volatile double speed = 1;

    JobViews(Database database, FarmStatus status, RenderSettings settings) {
        this.database = database;
        this.status = status;
        active = new Pending(database, JobRow.ACTIVE);
        longestKeptMillis = settings.jobExpiry().map(Duration::toMillis).orElse(0L);
    }

    public JobView of(JobRow job) {
        long kept = LongStream.of(job.keptMillis(), longestKeptMillis)
                .filter(millis -> millis > 0)
                .min()
                .orElse(0);
        if (!job.status().isActive()) {
            return JobView.of(job, null, null, kept);
        }
        // No time is promised to a job that stands still.
        return status.reason()
                .or(() -> Optional.ofNullable(job.declined()).map(WaitReason::declined))
                .map(reason -> JobView.of(job, null, reason, kept))
                .orElseGet(() -> JobView.of(job, secondsLeft(job), null, kept));
    }

    private long secondsLeft(JobRow job) {
        return job.job().secondsLeft(System.currentTimeMillis()).orElseGet(() ->
                (long) Math.ceil(backlog.workUntilEndOf(Backlog.Item.of(job)) / speed / 1000));
    }

    /** One step of a background loop. */
    boolean look() {
        long now = System.currentTimeMillis();
        Backlog latest = active.any() ? database.read(sql -> Backlog.read(sql, looked)) : Backlog.EMPTY;
        double done = latest.doneSince(backlog);
        // Only a farm that has been busy throughout shows its speed.
        if (done > 0 && now > looked && latest.items().stream().anyMatch(item -> item.work() > 0)) {
            speed += SMOOTHING * (done / (now - looked) - speed);
        }
        backlog = latest;
        looked = now;
        return false;
    }
}

package dev.yendor.render.server.job;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Page;
import dev.yendor.http.ProblemException;
import dev.yendor.render.server.RenderLimits;
import dev.yendor.render.server.farm.Dispatcher;
import dev.yendor.render.server.farm.JobRow;
import dev.yendor.render.server.farm.JobView;
import dev.yendor.render.server.farm.JobViews;
import dev.yendor.render.server.plan.Planner;
import dev.yendor.render.server.plan.Plans;
import dev.yendor.render.server.scene.Scenes;
import dev.yendor.render.server.schedule.JobSpec;
import dev.yendor.render.server.schedule.Status;
import dev.yendor.render.server.storage.BlobKeys;
import dev.yendor.render.server.storage.Blobs;
import dev.yendor.runtime.IdempotencyKey;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.Tracing;
import dev.yendor.store.Database;
import dev.yendor.store.Idempotency;
import dev.yendor.store.Quota;
import dev.yendor.store.Transaction;
import dev.yendor.store.UsageQuery;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Each owner's jobs. */
@Singleton
public final class Jobs {
    private final Database database;
    private final Idempotency idempotency;
    private final Dispatcher dispatcher;
    private final JobViews views;
    private final Plans plans;
    private final Blobs blobs;
    private final UsageQuery unfinished;
    private final Quota frames;

    Jobs(
            Database database,
            Idempotency idempotency,
            Dispatcher dispatcher,
            JobViews views,
            Plans plans,
            Blobs blobs,
            RenderLimits limits) {
        this.database = database;
        this.idempotency = idempotency;
        this.dispatcher = dispatcher;
        this.views = views;
        this.plans = plans;
        this.blobs = blobs;
        unfinished = limits.unfinishedJobCount();
        frames = limits.frameQuota();
    }

    JobView submit(Planner.Planned job, Optional<IdempotencyKey> key) throws IOException {
        return withPlan(
                job,
                () -> idempotency.write(key, JobView.class, transaction -> {
                    requireStorage(transaction.sql(), job);
                    return insert(transaction, job, null);
                }));
    }

    /** How large its frames will be is not known yet, so this refuses only a job that could not fit at the least. */
    private void requireStorage(Handle sql, Planner.Planned job) {
        String owner = job.order().owner();
        long least = job.order().frames() * job.plan().output().leastFrameBytes();
        long left = frames.left(sql, owner);
        if (least > left) {
            throw new BadInputException(Fault.of(
                    "storage-quota",
                    "The job's frames need at least %d bytes, and you have %d left of %d (yendor.limits.stored-frame-bytes). Delete other jobs, or ask for less."
                            .formatted(least, left, frames.limit().of(owner))));
        }
    }

    /** Queues a game's replay, unless it has ever had one. */
    void submitReplay(Planner.Planned job, String game) throws IOException {
        withPlan(
                job,
                () -> database.write(transaction ->
                        transaction.sql().execute("INSERT INTO replay (game) VALUES (?) ON CONFLICT DO NOTHING", game)
                                        == 1
                                ? insert(transaction, job, game)
                                : game));
    }

    /** Stores the plan first, since a worker may want it the moment the job commits, and takes it back if no job came of it. */
    private <T> T withPlan(Planner.Planned job, Supplier<T> insert) throws IOException {
        JobSpec order = job.order();
        plans.store(order, job.plan());
        try {
            return insert.get();
        } finally {
            if (database.read(sql -> JobRow.find(sql, order.id())).isEmpty()) {
                blobs.deleteAll(BlobKeys.job(order.owner(), order.id()));
            }
        }
    }

    private JobView insert(Transaction transaction, Planner.Planned job, @Nullable String game) {
        JobSpec order = job.order();
        Handle sql = transaction.sql();
        long now = System.currentTimeMillis();
        Scenes.lock(transaction, order.owner());
        requireRoom(sql, order.owner());
        sql.execute(
                """
                INSERT INTO job (id, owner, game, details, priority, frames, chunk_frames, chunk_millis, status,
                    cut, waiting, done, failed, bytes, epoch, turn, since, done_before, updated, errors, revision, kept_millis)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, 'QUEUED', 0, 0, 0, 0, 0, 0, ?, ?, 0, ?, '[]', ?, ?)
                """,
                order.id(),
                order.owner(),
                game,
                Json.text(new JobRow.Details(job.plan().output(), job.tags(), Tracing.current(), job.webhook())),
                order.priority(),
                order.frames(),
                order.chunkFrames(),
                order.chunkMillis(),
                now,
                now,
                now,
                order.revision(),
                job.keptMillis());
        job.tags().forEach(tag -> sql.execute("INSERT INTO job_tag (job, tag) VALUES (?, ?)", order.id(), tag));
        job.plan()
                .scenes()
                .forEach(scene -> sql.execute("INSERT INTO job_scene (job, scene) VALUES (?, ?)", order.id(), scene));
        requireScenes(sql, order.owner(), order.id());
        dispatcher.round(transaction, (store, scheduler) -> {});
        return views.of(get(sql, order.owner(), order.id()));
    }

    JobView control(String owner, String id, Action action, Optional<IdempotencyKey> key) {
        return idempotency.write(key, JobView.class, transaction -> {
            Handle sql = transaction.sql();
            Scenes.lock(transaction, owner);
            Dispatcher.lock(transaction);
            Status status = get(sql, owner, id).status();
            if (action.changes(status)) {
                if (action == Action.RETRY) {
                    requireRoom(sql, owner);
                    requireScenes(sql, owner, id);
                }
                dispatcher.round(transaction, (store, scheduler) -> action.apply(store, scheduler, id));
            } else if (!action.isAlreadySo(status)) {
                throw ProblemException.conflict(
                        "job-" + status.word(),
                        "The job's status is " + status.word() + ", so there is nothing to "
                                + action.name().toLowerCase(Locale.ROOT) + ".");
            }
            return views.of(JobRow.find(sql, id).orElseThrow());
        });
    }

    private void requireRoom(Handle sql, String owner) {
        if (unfinished.used(sql, owner) >= unfinished.most(owner)) {
            throw new BadInputException(Fault.of(
                    "too-many-jobs",
                    "You may have " + unfinished.most(owner) + " unfinished jobs (yendor.limits.unfinished-jobs)."));
        }
    }

    private static void requireScenes(Handle sql, String owner, String job) {
        sql.select(
                        "SELECT scene FROM job_scene WHERE job = ? AND NOT EXISTS (SELECT 1 FROM scene s WHERE s.owner = ? AND s.id = job_scene.scene) LIMIT 1",
                        job,
                        owner)
                .mapTo(String.class)
                .findOne()
                .ifPresent(scene -> {
                    throw ProblemException.conflict(
                            "scene-deleted", "The scene " + scene + " has been deleted. Store it again first.");
                });
    }

    public JobRow get(String owner, String id) {
        return database.read(sql -> get(sql, owner, id));
    }

    private static JobRow get(Handle sql, String owner, String id) {
        return JobRow.find(sql, id)
                .filter(job -> job.owner().equals(owner) && job.status() != Status.DELETED)
                .orElseThrow(() -> ProblemException.notFound("job", id));
    }

    Page<JobView> list(JobFilter filter, int size, @Nullable String cursor) {
        List<JobRow> rows = database.read(sql ->
                filter.select(sql, "*", cursor, size + 1).mapTo(JobRow.class).list());
        return Page.of(rows, size, JobRow::id).map(views::of);
    }

    /** Which of a job's chunks, from one number to another, are done. */
    public BitSet doneChunks(String id, int first, int last) {
        var done = new BitSet();
        return database.read(sql -> {
            sql.select(
                            "SELECT number FROM chunk WHERE job = ? AND number BETWEEN ? AND ? AND state = 'DONE'",
                            id,
                            first,
                            last)
                    .mapTo(int.class)
                    .forEach(done::set);
            return done;
        });
    }
}

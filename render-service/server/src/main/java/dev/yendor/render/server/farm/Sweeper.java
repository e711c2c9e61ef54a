package dev.yendor.render.server.farm;

import dev.yendor.render.server.RenderSettings;
import dev.yendor.render.server.schedule.Status;
import dev.yendor.render.server.storage.BlobKeys;
import dev.yendor.render.server.storage.Blobs;
import dev.yendor.runtime.work.Watchdog;
import dev.yendor.store.Database;
import dev.yendor.store.Pending;
import dev.yendor.store.Transaction;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.jdbi.v3.core.Handle;

/** Deletes the jobs that have expired, and frees what deleted jobs stored. */
@Singleton
final class Sweeper {
    private static final int AT_ONCE = 100;
    private static final String ENDED = "status IN ('SUCCEEDED', 'FAILED', 'CANCELLED')";

    /** As it is written here, the condition is that of the index job_by_expiry, and can use no other. */
    private static final String EXPIRING = "kept_millis > 0 AND status <> 'DELETED'";

    /** Beyond a chunk's last deadline, for a worker that was in the middle of it. */
    private static final Duration SLACK = Duration.ofMinutes(2);

    private final Database database;
    private final Dispatcher dispatcher;
    private final EndedJobs ended;
    private final Blobs blobs;
    private final RenderSettings settings;
    private final Pending expiring;
    private final Pending deleted;

    Sweeper(Database database, Dispatcher dispatcher, EndedJobs ended, Blobs blobs, RenderSettings settings) {
        this.database = database;
        this.dispatcher = dispatcher;
        this.ended = ended;
        this.blobs = blobs;
        this.settings = settings;
        expiring = new Pending(database, "job WHERE " + EXPIRING);
        deleted = new Pending(database, "job WHERE status = 'DELETED'");
    }

    /** Returns whether there was anything to do. Replicas may sweep the same job at once, and do no harm. */
    boolean sweep() {
        long now = System.currentTimeMillis();
        boolean own = expiring.any()
                && expire(
                        EXPIRING + " AND updated + kept_millis < ? AND status NOT IN ('QUEUED', 'RUNNING', 'PAUSED')",
                        now);
        boolean operators = settings.jobExpiry()
                .filter(age -> expire(ENDED + " AND updated < ?", now - age.toMillis()))
                .isPresent();
        if (!deleted.any()) {
            return own || operators;
        }
        boolean announced = ended.announce(AT_ONCE);
        boolean freed = free();
        return forget(now - settings.chunkTimeout().plus(SLACK).toMillis()) || announced || freed || own || operators;
    }

    /** The jobs are looked for again under the lock, since one may have been retried meanwhile. */
    private boolean expire(String condition, long moment) {
        if (database.read(sql -> find(sql, condition, moment)).isEmpty()) {
            return false;
        }
        database.change(transaction -> dispatcher.round(transaction, (store, scheduler) -> {
            for (JobRow job : find(transaction.sql(), condition, moment)) {
                store.loadJob(job.id());
                scheduler.halt(job.id(), Status.DELETED);
            }
        }));
        return true;
    }

    private boolean free() {
        List<JobRow> jobs = database.read(sql -> find(sql, "status = 'DELETED' AND swept = ?", 0));
        jobs.forEach(job -> deleteAll(BlobKeys.job(job.owner(), job.id())));
        if (!jobs.isEmpty()) {
            database.change(transaction -> change(transaction, "UPDATE job SET swept = 1 WHERE id IN (<ids>)", jobs));
        }
        return !jobs.isEmpty();
    }

    /** Once no worker can be busy with a deleted job, the last of it goes. */
    private boolean forget(long quietSince) {
        List<JobRow> jobs = database.read(sql -> find(
                sql,
                "status = 'DELETED' AND swept = 1 AND updated < ? AND updated + 20 * chunk_millis < ?",
                quietSince,
                quietSince));
        for (JobRow job : jobs) {
            deleteAll(BlobKeys.job(job.owner(), job.id()));
            deleteAll(BlobKeys.halts(job.owner(), job.id()));
        }
        if (!jobs.isEmpty()) {
            database.change(transaction -> {
                Dispatcher.lock(transaction);
                change(transaction, "DELETE FROM job WHERE id IN (<ids>)", jobs);
                change(transaction, "DELETE FROM delivery WHERE due IS NULL AND job IN (<ids>)", jobs);
            });
        }
        return !jobs.isEmpty();
    }

    private void deleteAll(String prefix) {
        Uncheck.run(() -> blobs.deleteAll(prefix));
        Watchdog.advanced();
    }

    private static List<JobRow> find(Handle sql, String condition, Object... values) {
        return sql.select("SELECT * FROM job WHERE " + condition + " LIMIT " + AT_ONCE, values)
                .mapTo(JobRow.class)
                .list();
    }

    private static void change(Transaction transaction, String statement, List<JobRow> jobs) {
        transaction
                .sql()
                .createUpdate(statement)
                .bindList("ids", jobs.stream().map(JobRow::id).toList())
                .execute();
    }
}

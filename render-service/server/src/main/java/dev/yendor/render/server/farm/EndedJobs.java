package dev.yendor.render.server.farm;

import dev.yendor.render.server.RenderLimits;
import dev.yendor.render.server.schedule.Status;
import dev.yendor.store.Database;
import dev.yendor.store.Quota;
import jakarta.inject.Singleton;
import java.util.List;

/**
 * Deletes ended jobs by the thousand. They have no work out, so that needs no round of the scheduler. Each is gone at once, and
 * its row records that its event is still to be sent, which the {@link Sweeper} sees to.
 */
@Singleton
public final class EndedJobs {
    /** The value of {@code swept} until the event is in the outbox. */
    private static final int UNANNOUNCED = -1;

    private final Database database;
    private final JobEvents events;
    private final Quota quota;

    EndedJobs(Database database, JobEvents events, RenderLimits limits) {
        this.database = database;
        this.events = events;
        quota = limits.frameQuota();
    }

    /** Deletes those of an owner's jobs that still have this status, and returns how many they are. */
    public int delete(String owner, List<String> ids, Status ended) {
        return database.write(transaction -> {
            Dispatcher.lock(transaction);
            // With no index to suit the status, the database goes by the ids.
            List<Long> bytes = transaction
                    .sql()
                    .createQuery("UPDATE job SET status = 'DELETED', swept = " + UNANNOUNCED + ", updated = "
                            + System.currentTimeMillis() + " WHERE id IN (<ids>) AND status || '' = '" + ended.name()
                            + "' RETURNING bytes")
                    .bindList("ids", ids)
                    .mapTo(long.class)
                    .list();
            quota.add(
                    transaction.sql(),
                    owner,
                    -bytes.stream().mapToLong(Long::longValue).sum());
            return bytes.size();
        });
    }

    /** Sends some of the events that are due, each once, and returns whether there were any. */
    boolean announce(int most) {
        String due = "SELECT id FROM job WHERE status = 'DELETED' AND swept = " + UNANNOUNCED + " LIMIT " + most;
        if (database.read(sql -> sql.select(due).mapTo(String.class).findFirst())
                .isEmpty()) {
            return false;
        }
        database.change(transaction -> {
            Dispatcher.lock(transaction);
            transaction
                    .sql()
                    .select("UPDATE job SET swept = 0 WHERE id IN (" + due + ") RETURNING *")
                    .mapTo(JobRow.class)
                    .list()
                    .forEach(job -> events.publish(transaction, job));
        });
        return true;
    }
}

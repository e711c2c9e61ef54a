package dev.yendor.render.server.job;

import dev.yendor.render.server.farm.Dispatcher;
import dev.yendor.render.server.schedule.Job;
import dev.yendor.render.server.schedule.Status;
import dev.yendor.store.Database;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Cancels or deletes all the jobs that a filter finds, a few in each round, so that the farm works on in between. */
@Singleton
final class BulkChanges {
    private static final int FOUND_AT_ONCE = 10_000;
    private static final int IN_A_ROUND = 250;

    private final Database database;
    private final Dispatcher dispatcher;

    /** A row of the job table. */
    public record Found(String id, Status status) {}

    BulkChanges(Database database, Dispatcher dispatcher) {
        this.database = database;
        this.dispatcher = dispatcher;
    }

    /** Returns how many jobs it changed, or would. One that is submitted meanwhile is left alone. */
    int apply(JobFilter filter, Action action, boolean dryRun) {
        int count = 0;
        for (List<Found> page = find(filter, null);
                !page.isEmpty();
                page = find(filter, page.get(page.size() - 1).id)) {
            List<String> ids = page.stream()
                    .filter(job -> action.changes(job.status))
                    .map(Found::id)
                    .toList();
            for (int from = 0; from < ids.size(); from += IN_A_ROUND) {
                List<String> some = ids.subList(from, Math.min(ids.size(), from + IN_A_ROUND));
                count += dryRun ? some.size() : change(filter, action, some);
            }
        }
        return count;
    }

    private List<Found> find(JobFilter filter, @Nullable String before) {
        return database.read(sql -> filter.select(sql, "id, status", before, FOUND_AT_ONCE)
                .mapTo(Found.class)
                .list());
    }

    /** A job's status may have changed since it was found. */
    private int change(JobFilter filter, Action action, List<String> ids) {
        return database.write(transaction -> {
            var changed = new AtomicInteger();
            dispatcher.round(transaction, (store, scheduler) -> {
                for (Job job : store.loadJobs(ids)) {
                    if (filter.admits(job.status()) && action.changes(job.status())) {
                        action.apply(store, scheduler, job.order().id());
                        changed.incrementAndGet();
                    }
                }
            });
            return changed.get();
        });
    }
}

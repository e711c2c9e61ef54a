package dev.yendor.render.server.job;

import static java.util.Objects.requireNonNull;

import dev.yendor.render.server.farm.Dispatcher;
import dev.yendor.render.server.farm.EndedJobs;
import dev.yendor.render.server.schedule.Job;
import dev.yendor.render.server.schedule.Status;
import dev.yendor.store.Database;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Cancels or deletes all the jobs that a filter finds, a few in each round, so that the farm works on in between. */
@Singleton
final class BulkChanges {
    private static final int FOUND_AT_ONCE = 10_000;
    private static final int IN_A_ROUND = 250;
    private static final int ENDED_AT_ONCE = 2000;

    private final Database database;
    private final Dispatcher dispatcher;
    private final EndedJobs ended;

    /** A row of the job table. */
    public record Found(String id, Status status) {}

    BulkChanges(Database database, Dispatcher dispatcher, EndedJobs ended) {
        this.ended = ended;
        this.database = database;
        this.dispatcher = dispatcher;
    }

    /** Returns how many jobs it changed, or would. One that is submitted meanwhile is left alone. */
    int apply(JobFilter filter, Action action, boolean dryRun) {
        int count = 0;
        for (List<Found> page = find(filter, null);
                !page.isEmpty();
                page = find(filter, page.get(page.size() - 1).id)) {
            Map<Status, List<String>> byStatus = page.stream()
                    .filter(job -> action.changes(job.status))
                    .collect(Collectors.groupingBy(Found::status, Collectors.mapping(Found::id, Collectors.toList())));
            for (Map.Entry<Status, List<String>> jobs : byStatus.entrySet()) {
                count +=
                        dryRun ? jobs.getValue().size() : changeInParts(filter, action, jobs.getKey(), jobs.getValue());
            }
        }
        return count;
    }

    /** Only a deletion changes a job that has ended. */
    private int changeInParts(JobFilter filter, Action action, Status status, List<String> ids) {
        int size = status.isUnfinished() ? IN_A_ROUND : ENDED_AT_ONCE;
        int count = 0;
        for (int from = 0; from < ids.size(); from += size) {
            List<String> some = ids.subList(from, Math.min(ids.size(), from + size));
            count += status.isUnfinished()
                    ? change(filter, action, some)
                    : ended.delete(requireNonNull(filter.owner()), some, status);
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

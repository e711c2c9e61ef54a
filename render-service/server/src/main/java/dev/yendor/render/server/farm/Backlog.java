package dev.yendor.render.server.farm;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** The work that the farm has left, by which a queued job's end is estimated. Work is in the planner's milliseconds. */
record Backlog(List<Item> items) {
    static final Backlog EMPTY = new Backlog(List.of());

    /** What is left of one job. */
    public record Item(String id, String owner, int priority, double work) {
        static Item of(JobRow job) {
            return new Item(
                    job.id(),
                    job.owner(),
                    job.priority(),
                    (double) (job.frames() - job.done() - job.failed())
                            * Math.max(1, job.chunkMillis())
                            / job.chunkFrames());
        }
    }

    /** The active jobs, and with no work left, those that have succeeded since a moment. */
    static Backlog read(Handle sql, long since) {
        String columns =
                "SELECT id, owner, priority, (frames - done - failed) * 1.0 * CASE WHEN chunk_millis < 1 THEN 1 ELSE chunk_millis END / chunk_frames AS work FROM job";
        return new Backlog(sql.select(
                        columns + " WHERE status IN ('QUEUED', 'RUNNING') UNION ALL " + columns
                                + " WHERE status = 'SUCCEEDED' AND updated >= ?",
                        since)
                .mapTo(Item.class)
                .list());
    }

    /** The work that has been done since an earlier backlog, on the jobs that both have. */
    double doneSince(Backlog earlier) {
        Map<String, Double> before = earlier.items.stream().collect(Collectors.toMap(Item::id, Item::work, Math::max));
        return items.stream()
                .mapToDouble(item -> Math.max(0, before.getOrDefault(item.id, 0.0) - item.work))
                .sum();
    }

    /** All the work that is done by the time a job ends, if owners, and an owner's jobs of one priority, take turns. */
    double workUntilEndOf(Item job) {
        double own = job.work;
        Map<String, Double> others = new HashMap<>();
        for (Item item : items) {
            if (!item.owner.equals(job.owner)) {
                others.merge(item.owner, item.work, Double::sum);
            } else if (item.priority >= job.priority && !item.id.equals(job.id)) {
                own += item.priority > job.priority ? item.work : Math.min(item.work, job.work);
            }
        }
        double all = own;
        for (double theirs : others.values()) {
            all += Math.min(theirs, own);
        }
        return all;
    }
}

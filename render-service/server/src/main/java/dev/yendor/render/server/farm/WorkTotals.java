package dev.yendor.render.server.farm;

import dev.yendor.store.UsageQuery;
import java.util.Map;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;

/** What one round adds to each owner's frames drawn and workers' time. These totals outlive the jobs. */
final class WorkTotals {
    static final UsageQuery FRAMES = new UsageQuery("frames", null, "SELECT owner, frames AS used FROM work_total");
    static final UsageQuery SECONDS =
            new UsageQuery("render-seconds", null, "SELECT owner, micros / 1000000.0 AS used FROM work_total");

    private final Map<String, Work> gained = new TreeMap<>();

    private record Work(long frames, long micros) {
        Work plus(Work more) {
            return new Work(frames + more.frames, micros + more.micros);
        }
    }

    void count(JobRow before, JobRow after) {
        var work = new Work(Math.max(0, after.done() - before.done()), Math.max(0, micros(after) - micros(before)));
        if (work.frames > 0 || work.micros > 0) {
            gained.merge(after.owner(), work, Work::plus);
        }
    }

    private static long micros(JobRow job) {
        return job.drawing() + job.encoding() + job.storing();
    }

    void save(Handle sql) {
        gained.forEach((owner, work) -> sql.execute("""
            INSERT INTO work_total (owner, frames, micros) VALUES (?, ?, ?) ON CONFLICT (owner) DO UPDATE
            SET frames = work_total.frames + excluded.frames, micros = work_total.micros + excluded.micros
            """, owner, work.frames, work.micros));
    }
}

package dev.yendor.render.server.farm;

import dev.yendor.render.server.RenderLimits;
import dev.yendor.render.server.RenderSettings;
import dev.yendor.render.server.schedule.Job;
import dev.yendor.render.server.schedule.ScheduleState;
import dev.yendor.render.server.schedule.Scheduler;
import dev.yendor.render.server.storage.BlobKeys;
import dev.yendor.render.server.storage.Blobs;
import dev.yendor.render.server.storage.ExpiryMark;
import dev.yendor.store.Quota;
import dev.yendor.store.Transaction;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import org.apache.commons.io.function.Uncheck;
import org.jboss.logging.Logger;

/**
 * Runs the scheduler in rounds. A round is one transaction under the farm's lock: whichever coordinator holds it applies
 * its change, takes back what is overdue, fills the window, and stores the jobs' events. Requests go to Kafka after the
 * commit; one that is lost on the way is sent again at its deadline.
 */
@Singleton
public final class Dispatcher {
    private static final Logger LOG = Logger.getLogger(Dispatcher.class);

    private final JobEvents events;
    private final ExpiryMark expiryMark;
    private final Blobs blobs;
    private final ChunkSender requests;
    private final FarmMeters meters;
    private final FarmStatus status;
    private final long timeoutMillis;
    private final Quota quota;
    private volatile String lastOwner = "";

    /** When chunks were last taken back, until the workers have been told; then 0. */
    private final AtomicLong untoldExpiry = new AtomicLong();

    Dispatcher(
            JobEvents events,
            ExpiryMark expiryMark,
            Blobs blobs,
            ChunkSender requests,
            FarmMeters meters,
            FarmStatus status,
            RenderSettings settings,
            RenderLimits limits) {
        this.events = events;
        this.expiryMark = expiryMark;
        this.blobs = blobs;
        this.requests = requests;
        this.meters = meters;
        this.status = status;
        timeoutMillis = settings.chunkTimeout().toMillis();
        quota = limits.frameQuota();
    }

    /** Take it before reading a job that a round is then to change. */
    public static void lock(Transaction transaction) {
        transaction.lock("farm");
    }

    public void round(Transaction transaction, BiConsumer<ScheduleStore, Scheduler> change) {
        lock(transaction);
        long now = System.currentTimeMillis();
        var store = new ScheduleStore(transaction.sql(), quota);
        var scheduler = new Scheduler(store.state(), timeoutMillis, now, status.lastOutage(now));
        change.accept(store, scheduler);
        boolean expired = scheduler.expire();
        List<Scheduler.Send> sends = fillWindow(store, scheduler);
        List<ScheduleState.Change> changes = store.state().changedJobs();
        List<JobRow> before = rows(store, changes);
        store.save(now);
        List<JobRow> after = rows(store, changes);
        for (int i = 0; i < changes.size(); i++) {
            events.announce(transaction, before.get(i), after.get(i));
        }
        transaction.afterCommit(() -> {
            status.roundCommitted(!changes.isEmpty());
            sends.forEach(send -> requests.send(
                    send, store.row(send.request().job()).parsedDetails().trace()));
            if (expired) {
                untoldExpiry.set(now);
            }
            meters.countRetries(sends);
            for (int i = 0; i < changes.size(); i++) {
                meters.count(before.get(i), after.get(i));
            }
            // Only an active job that has sent something can have work out.
            changes.stream()
                    .filter(changed ->
                            changed.after().epoch() > changed.before().epoch())
                    .map(ScheduleState.Change::before)
                    .filter(job -> job.status().isActive() && job.tally().cut() > 0)
                    .forEach(this::markHalted);
        });
    }

    private static List<JobRow> rows(ScheduleStore store, List<ScheduleState.Change> changes) {
        return changes.stream()
                .map(change -> store.row(change.after().order().id()))
                .toList();
    }

    /** One step of a background loop, so that no round waits for a store that hangs. */
    boolean markExpiry() {
        long moment = untoldExpiry.get();
        if (moment != 0) {
            Uncheck.run(() -> expiryMark.write(moment));
            untoldExpiry.compareAndSet(moment, 0);
        }
        return false;
    }

    private List<Scheduler.Send> fillWindow(ScheduleStore store, Scheduler scheduler) {
        List<Integer> lanes = Lanes.of(status.workers(), requests.partitions());
        List<Scheduler.Send> sends = store.fillWindow(scheduler, lanes, lastOwner);
        sends.forEach(send -> lastOwner = send.request().owner());
        return sends;
    }

    /** Without the mark, workers only waste what is left of the window. */
    private void markHalted(Job job) {
        try {
            blobs.put(BlobKeys.halt(job.order().owner(), job.order().id(), job.epoch()), new byte[0]);
        } catch (IOException e) {
            LOG.warnf(
                    "Workers could not be told that job %s has stopped: %s",
                    job.order().id(), e);
        }
    }
}

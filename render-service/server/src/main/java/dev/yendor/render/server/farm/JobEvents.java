package dev.yendor.render.server.farm;

import dev.yendor.bus.Topic;
import dev.yendor.contracts.event.CloudEvent;
import dev.yendor.render.server.schedule.Status;
import dev.yendor.render.server.webhook.Deliveries;
import dev.yendor.store.Outbox;
import dev.yendor.store.Transaction;
import jakarta.inject.Singleton;

/** Stores a job's events, and at its end its webhook's delivery, in the transaction that changes the job. */
@Singleton
final class JobEvents {
    private static final long PROGRESS_EVERY_MILLIS = 500;

    private final Outbox outbox;
    private final JobViews views;
    private final Deliveries deliveries;

    JobEvents(Outbox outbox, JobViews views, Deliveries deliveries) {
        this.outbox = outbox;
        this.views = views;
        this.deliveries = deliveries;
    }

    void announce(Transaction transaction, JobRow before, JobRow job) {
        boolean due = job.status().isActive()
                && job.done() > before.done()
                && job.updated() / PROGRESS_EVERY_MILLIS > before.updated() / PROGRESS_EVERY_MILLIS;
        if (job.status() == before.status() && !due) {
            return;
        }
        CloudEvent<?> event = publish(transaction, job);
        String webhook = job.parsedDetails().webhook();
        // A retry may find every frame done, and so go straight from one end to another.
        boolean ends = job.status() == Status.DELETED
                ? before.status().isUnfinished()
                : !job.status().isUnfinished();
        if (webhook != null && ends) {
            deliveries.add(transaction, webhook, event);
        }
    }

    CloudEvent<?> publish(Transaction transaction, JobRow job) {
        String type = "yendor.job."
                + (job.status().isUnfinished() ? "progressed" : job.status().word());
        return outbox.publish(transaction, Topic.JOB_EVENTS, type, job.owner(), job.id(), views.of(job));
    }
}

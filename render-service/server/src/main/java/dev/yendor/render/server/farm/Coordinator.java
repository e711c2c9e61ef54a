package dev.yendor.render.server.farm;

import dev.yendor.http.Problem;
import dev.yendor.http.entry.RequestIds;
import dev.yendor.render.server.RenderSettings;
import dev.yendor.render.server.scene.CharsetMigration;
import dev.yendor.render.server.webhook.WebhookSender;
import dev.yendor.runtime.work.Loop;
import dev.yendor.runtime.work.Watchdog;
import dev.yendor.store.Database;
import dev.yendor.store.Pending;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.vertx.ext.web.Router;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Starts the coordinator's database and background work, in a process that has the role. A worker opens no database. */
@Singleton
final class Coordinator {
    private static final Duration TICK = Duration.ofSeconds(1);

    private final boolean coordinates;
    private final List<Loop> loops = new ArrayList<>();

    Coordinator(RenderSettings settings) {
        coordinates = settings.role().coordinates();
    }

    /** Before the channels are connected, so that no record finds the tables missing. */
    void migrate(@Observes @Priority(0) StartupEvent start, Instance<Database> database) {
        if (coordinates) {
            database.get().migrate("render", ScheduleStore.VERSION);
        }
    }

    void start(
            @Observes @Priority(Integer.MAX_VALUE) StartupEvent start,
            Instance<Database> database,
            Instance<ChunkSender> requests,
            Instance<Dispatcher> dispatcher,
            Instance<Sweeper> sweeper,
            Instance<FarmStatus> status,
            Instance<JobViews> views,
            Instance<WebhookSender> webhooks,
            Instance<OwnerMeters> owners,
            Instance<CharsetMigration> charsets,
            Watchdog watchdog) {
        if (coordinates) {
            loops.add(Loop.start(
                    watchdog,
                    "dispatcher",
                    TICK,
                    ticker(database.get(), requests.get(), dispatcher.get(), status.get())));
            loops.add(Loop.start(watchdog, "farm-status", TICK.multipliedBy(2), status.get()::look));
            loops.add(Loop.start(watchdog, "sweeper", TICK, sweeper.get()::sweep));
            loops.add(Loop.start(watchdog, "backlog", TICK.multipliedBy(2), views.get()::look));
            loops.add(Loop.start(watchdog, "expiry-mark", TICK.dividedBy(2), dispatcher.get()::markExpiry));
            loops.add(Loop.start(watchdog, "owner-meters", TICK.multipliedBy(5), owners.get()::look));
            loops.add(Loop.start(watchdog, "charset-migration", Duration.ofDays(1), charsets.get()::migrateOne));
            loops.add(webhooks.get().start(watchdog));
        }
    }

    /** Most rounds are set off by a report or a request. These find what is overdue. */
    private static BooleanSupplier ticker(
            Database database, ChunkSender requests, Dispatcher dispatcher, FarmStatus status) {
        var active = new Pending(database, JobRow.ACTIVE);
        return () -> {
            requests.connect();
            status.watch(() -> {
                if (active.any()) {
                    database.change(transaction -> dispatcher.round(transaction, (store, scheduler) -> {}));
                } else {
                    status.roundCommitted(false);
                }
            });
            return false;
        };
    }

    void refuseInWorker(@Observes Router router) {
        if (!coordinates) {
            router.route("/v1/*")
                    .order(RequestIds.ORDER + 20)
                    .handler(context -> Problem.of(404, "not-found", "This process is a worker, and serves no API.")
                            .send(context.request()));
        }
    }

    void stop(@Observes ShutdownEvent stop) {
        loops.forEach(Loop::close);
    }
}

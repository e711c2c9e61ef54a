package dev.yendor.gateway.events;

import dev.yendor.bus.Bus;
import dev.yendor.gateway.GatewaySettings;
import dev.yendor.http.Caller;
import dev.yendor.http.ProblemException;
import dev.yendor.runtime.Ids;
import dev.yendor.runtime.admission.Leases;
import dev.yendor.runtime.work.Loop;
import dev.yendor.runtime.work.Watchdog;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** The open event streams, and the threads that feed them. */
@Singleton
final class EventStreams {
    private static final String SETTING = "yendor.limits.event-streams";
    private static final long HEARTBEAT_MILLIS = 15_000;
    private static final Duration BETWEEN_TRIES = Duration.ofMillis(100);
    private static final Duration UNTIL_WOKEN = Duration.ofMinutes(1);

    private final Leases places;
    private final Set<Subscriber> open = ConcurrentHashMap.newKeySet();
    private final Queue<Subscriber> behind = new ConcurrentLinkedQueue<>();
    private final LiveReader live;
    private final Loop tailing;
    private final Loop catchingUp;

    EventStreams(Bus bus, MeterRegistry meters, GatewaySettings settings, Watchdog watchdog) {
        places = new Leases(settings.eventStreams(), Leases.MOST);
        live = new LiveReader(bus, this::catchUp);
        catchingUp = Loop.start(
                watchdog,
                "event-catch-up",
                () -> behind.isEmpty() ? UNTIL_WOKEN : BETWEEN_TRIES,
                new HistoryReader(bus, live, behind)::serve);
        tailing = Loop.start(watchdog, "event-tail", Duration.ZERO, live::read);
        meters.gauge("yendor.gateway.streams", open, Set::size);
    }

    void start(@Observes StartupEvent start, Vertx vertx) {
        vertx.setPeriodic(HEARTBEAT_MILLIS, timer -> open.forEach(Subscriber::heartbeat));
    }

    /** Begins the reply, and goes on writing it until the client leaves. */
    void open(RoutingContext context, EventFilter filter, @Nullable String lastId) {
        HttpServerRequest request = context.request();
        Position start = start(lastId, filter.subject());
        var subscriber = new Subscriber(
                filter, start, request.response(), context.vertx().getOrCreateContext());
        Leases.Lease place = places.tryLease(Caller.of(context).leaseholder())
                .orElseThrow(() -> ProblemException.unavailable(
                        "too-many-streams",
                        "You have your share of this gateway's " + places.capacity() + " streams open (" + SETTING
                                + ")."));
        open.add(subscriber);
        Runnable release = () -> {
            place.close();
            subscriber.closed();
            open.remove(subscriber);
            live.leave(subscriber);
        };
        context.addEndHandler(ended -> release.run());
        if (request.response().closed()) {
            release.run();
            return;
        }
        request.response()
                .setChunked(true)
                .putHeader("Content-Type", "text/event-stream; charset=utf-8")
                .putHeader("Cache-Control", "no-store")
                .putHeader("X-Accel-Buffering", "no")
                // With an id at once, a client that drops before its first event loses nothing.
                .write(":\n\nid: " + start + "\n\n");
        catchUp(subscriber);
    }

    private void catchUp(Subscriber subscriber) {
        behind.add(subscriber);
        catchingUp.wake();
    }

    private Position start(@Nullable String lastId, @Nullable String subject) {
        Optional<EventPartitions> partitions = live.partitions();
        long now = System.currentTimeMillis();
        if (lastId != null && !lastId.isEmpty()) {
            Position given = Position.parse(lastId);
            if (given instanceof Cursor cursor
                    && partitions
                            .filter(known -> known.all().size() != cursor.partitions())
                            .isPresent()) {
                throw Cursor.notAnId();
            }
            return given;
        }
        if (subject != null) {
            // A subject's id says when it was made.
            return new Position.Since(
                    Math.max(0, Ids.createdAt(subject).orElse(now) - HistoryReader.CLOCK_SLACK_MILLIS));
        }
        return partitions.isPresent() ? new Cursor(live.position()) : new Position.Since(now);
    }

    /** Open streams would hold up a graceful shutdown. Their clients resume at another replica. */
    void stop(@Observes ShutdownDelayInitiatedEvent event) {
        open.forEach(Subscriber::end);
    }

    @PreDestroy
    void close() {
        tailing.close();
        catchingUp.close();
    }
}

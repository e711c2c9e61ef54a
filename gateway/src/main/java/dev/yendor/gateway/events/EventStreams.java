package dev.yendor.gateway.events;

import dev.yendor.bus.Bus;
import dev.yendor.bus.Loop;
import dev.yendor.gateway.door.Door;
import dev.yendor.http.Caller;
import dev.yendor.http.ProblemException;
import dev.yendor.http.Settings;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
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
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** The {@code /v1/events} route. */
@Singleton
final class EventStreams {
    private static final String SETTING = "yendor.limits.event-streams";
    private static final long HEARTBEAT_MILLIS = 15_000;

    private final int maxStreams;
    private final Set<Subscriber> open = ConcurrentHashMap.newKeySet();
    private final Queue<Subscriber> behind = new ConcurrentLinkedQueue<>();
    private final Tail tail;
    private final Loop tailing;
    private final Loop catchingUp;

    EventStreams(Bus bus, MeterRegistry meters, @ConfigProperty(name = SETTING, defaultValue = "2000") int maxStreams) {
        this.maxStreams = Settings.within(SETTING, maxStreams, 1, 1_000_000);
        tail = new Tail(bus, behind::add);
        tailing = Loop.start("event-tail", Duration.ZERO, tail::read);
        catchingUp = Loop.start("event-catch-up", Duration.ofMillis(100), new CatchUp(bus, tail, behind)::serve);
        meters.gauge("yendor.gateway.streams", open, Set::size);
    }

    void install(@Observes Router router, Vertx vertx) {
        router.route("/v1/events").order(Door.INSIDE).handler(context -> {
            try {
                subscribe(context);
            } catch (ProblemException refusal) {
                refusal.problem().send(context.request());
            }
        });
        vertx.setPeriodic(HEARTBEAT_MILLIS, timer -> open.forEach(Subscriber::heartbeat));
    }

    private void subscribe(RoutingContext context) {
        HttpServerRequest request = context.request();
        if (!request.method().name().equals("GET")) {
            throw new ProblemException(405, "method-not-allowed", "The events are read with GET.");
        }
        if (open.size() >= maxStreams) {
            throw ProblemException.unavailable(
                    "too-many-streams", "This gateway already has " + maxStreams + " streams open (" + SETTING + ").");
        }
        Caller caller = Caller.of(context);
        String subject = Optional.ofNullable(request.getParam("subject"))
                .filter(text -> !text.isEmpty())
                .orElse(null);
        var interest = new Interest(
                caller.actingFor(request.getParam("owner")),
                caller.role() == Caller.Role.PLAYER,
                subject,
                Interest.parseTypes(request.getParam("type")));
        var subscriber = new Subscriber(
                interest,
                start(request.getHeader("Last-Event-ID"), subject),
                request.response(),
                context.vertx().getOrCreateContext());

        open.add(subscriber);
        context.addEndHandler(ended -> {
            subscriber.closed();
            open.remove(subscriber);
            tail.leave(subscriber);
        });
        request.response()
                .setChunked(true)
                .putHeader("Content-Type", "text/event-stream; charset=utf-8")
                .putHeader("Cache-Control", "no-store")
                .putHeader("X-Accel-Buffering", "no")
                .write(":\n\n");
        behind.add(subscriber);
        catchingUp.wake();
    }

    /** Null where only Kafka can say. */
    private @Nullable Cursor start(@Nullable String lastId, @Nullable String subject) {
        Optional<Lanes> lanes = tail.lanes();
        if (lastId == null || lastId.isEmpty()) {
            return subject == null && lanes.isPresent() ? new Cursor(tail.position()) : null;
        }
        Cursor cursor = Cursor.parse(lastId);
        if (lanes.isPresent() && cursor.lanes() != lanes.get().all().size()) {
            throw Cursor.notAnId();
        }
        if (lanes.isPresent() && tail.hasExpired(cursor)) {
            throw new ProblemException(
                    410,
                    "events-expired",
                    "The events after that id are no longer kept. Read the current state, and subscribe without Last-Event-ID.");
        }
        return cursor;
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

package dev.yendor.store;

import dev.yendor.bus.Bus;
import dev.yendor.runtime.Waiting;
import dev.yendor.runtime.work.Loop;
import dev.yendor.runtime.work.Watchdog;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ApplicationConfig;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Gives a service its {@link Outbox}, and runs the relay behind it for as long as the service lives. */
@Singleton
final class OutboxProducer {
    /** A wait between rounds gathers events into batches, which keeps the relay's commits out of clients' way. */
    private static final Duration GATHER = Duration.ofMillis(25);
    /** Other replicas' rows are found by looking. */
    private static final Duration POLL = Duration.ofSeconds(1);

    private final Loop loop;
    private final Outbox outbox;

    OutboxProducer(Database database, Bus bus, MeterRegistry meters, Watchdog watchdog, ApplicationConfig application) {
        var relay = new OutboxRelay(database, bus::send);
        var unsent = new Pending(database, "outbox WHERE set_aside IS NULL");
        loop = Loop.start(
                watchdog, "outbox-relay", POLL, () -> unsent.any() && Waiting.pause(GATHER) && relay.sendSome());
        outbox = new Outbox("/yendor/" + application.name().orElseThrow(), loop::wake);
        gauge(meters, database, "yendor.outbox.pending", "SELECT count(*) FROM outbox WHERE set_aside IS NULL");
        gauge(meters, database, "yendor.outbox.set.aside", "SELECT count(*) FROM outbox WHERE set_aside IS NOT NULL");
        Gauge.builder("yendor.outbox.age", () -> ageInSeconds(database))
                .baseUnit("seconds")
                .register(meters);
    }

    private static void gauge(MeterRegistry meters, Database database, String name, String query) {
        Gauge.builder(
                        name,
                        () -> database.read(
                                sql -> sql.select(query).mapTo(long.class).one()))
                .register(meters);
    }

    private static double ageInSeconds(Database database) {
        return database.read(sql -> sql.select("SELECT created FROM outbox WHERE set_aside IS NULL ORDER BY id LIMIT 1")
                        .mapTo(long.class)
                        .findOne())
                .map(created -> (System.currentTimeMillis() - created) / 1000.0)
                .orElse(0.0);
    }

    @Produces
    @Singleton
    Outbox outbox() {
        return outbox;
    }

    @PreDestroy
    void stop() {
        loop.close();
    }
}

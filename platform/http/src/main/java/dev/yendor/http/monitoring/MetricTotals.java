package dev.yendor.http.monitoring;

import dev.yendor.contracts.service.Service;
import dev.yendor.runtime.Json;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.quarkus.runtime.ApplicationConfig;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/** A process's own metrics, each summed over its labels. The gateway asks every service for them. */
@Singleton
public final class MetricTotals {
    public static final String PATH = "/internal/totals";

    private final MeterRegistry meters;
    private final long started = System.currentTimeMillis();
    /** Tells this process from its replicas. A double holds it exactly. */
    private final long id = ThreadLocalRandom.current().nextLong(1L << 53);

    MetricTotals(MeterRegistry meters) {
        this.meters = meters;
    }

    void install(@Observes Router router, ApplicationConfig application) {
        if (application.name().flatMap(Service::ofProcess).isPresent()) {
            router.get(PATH)
                    .blockingHandler(
                            context -> context.response()
                                    .putHeader("Content-Type", "application/json")
                                    .end(Json.text(read())),
                            false);
        }
    }

    /** By meter name. A timer gives {@code NAME.count} and {@code NAME.seconds}. */
    public Map<String, Double> read() {
        Map<String, Double> totals = new TreeMap<>();
        for (Meter meter : meters.getMeters()) {
            String name = meter.getId().getName();
            if (!name.startsWith("yendor") || name.endsWith(".histogram")) {
                continue;
            }
            if (meter instanceof Timer timer) {
                totals.merge(name + ".count", (double) timer.count(), Double::sum);
                totals.merge(name + ".seconds", timer.totalTime(TimeUnit.SECONDS), Double::sum);
            } else {
                double value = meter.measure().iterator().next().getValue();
                totals.merge(name, Double.isFinite(value) ? value : 0, Double::sum);
            }
        }
        Runtime runtime = Runtime.getRuntime();
        totals.put("heap.used", (double) (runtime.totalMemory() - runtime.freeMemory()));
        totals.put("process.started", (double) started);
        totals.put("process.id", (double) id);
        return totals;
    }
}

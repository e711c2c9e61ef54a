package dev.yendor.intcode.server;

import static java.util.Objects.requireNonNull;

import dev.yendor.http.Call;
import dev.yendor.http.CpuPool;
import dev.yendor.http.MemoryBudget;
import dev.yendor.http.ProblemException;
import dev.yendor.intcode.vm.CodeCache;
import dev.yendor.intcode.vm.Run;
import dev.yendor.intcode.vm.Status;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.MemorySize;
import jakarta.inject.Singleton;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Where all Intcode work is done: on the process's bounded pool, with its one cache of compiled code. */
@Startup
@Singleton
final class Workshop {
    private final IntcodeLimits limits;
    private final CpuPool pool;
    private final MemoryBudget memory;
    private final CodeCache code;
    private final Map<Kind, Timer> timers = new EnumMap<>(Kind.class);
    private final Map<Status, Counter> stops = new EnumMap<>(Status.class);
    private final Counter steps;

    enum Kind {
        RUN,
        BATCH,
        MACHINE,
        SCAFFOLD,
        ASSEMBLY
    }

    Workshop(
            IntcodeLimits limits,
            CpuPool pool,
            MemoryBudget memory,
            MeterRegistry meters,
            @ConfigProperty(name = "yendor.intcode.code-cache-bytes", defaultValue = "64M") MemorySize cacheBytes) {
        this.limits = limits;
        this.pool = pool;
        this.memory = memory;
        code = new CodeCache(cacheBytes.asLongValue());
        for (Kind kind : Kind.values()) {
            timers.put(
                    kind,
                    meters.timer("yendor.intcode.runs", "kind", kind.name().toLowerCase(Locale.ROOT)));
        }
        for (Status status : Status.values()) {
            stops.put(status, meters.counter("yendor.intcode.stops", "status", status.toString()));
        }
        steps = meters.counter("yendor.intcode.steps");
        meters.more().counter("yendor.intcode.regions.compiled", List.of(), code, CodeCache::regionsCompiled);
        meters.gauge("yendor.intcode.code.cache.bytes", code, CodeCache::bytes);
    }

    /** Does a request's work when a processor is free, or refuses with 503. */
    <T> T perform(Kind kind, Call call, Function<Job, T> work) {
        return pool.run(0, call.abandoned(), () -> {
            Timer.Sample start = Timer.start();
            var job = new Job(call, memory.bytes(), code, limits.cells, this::count);
            try {
                return work.apply(job);
            } catch (CancellationException left) {
                throw ProblemException.unavailable("abandoned", "The client left.");
            } finally {
                job.release();
                start.stop(requireNonNull(timers.get(kind)));
            }
        });
    }

    private void count(Run run) {
        steps.increment((double) run.steps());
        requireNonNull(stops.get(run.status())).increment();
    }
}

package dev.yendor.intcode.server;

import static java.util.Objects.requireNonNull;

import dev.yendor.http.Call;
import dev.yendor.intcode.vm.CodeCache;
import dev.yendor.intcode.vm.Run;
import dev.yendor.intcode.vm.Status;
import dev.yendor.runtime.admission.BusyException;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;

/** Where all Intcode work is done: on the process's bounded pool, with its one cache of compiled code. */
@Startup
@Singleton
final class IntcodeRunner {
    private final IntcodeLimits limits;

    private final CodeCache code;
    private final Map<Kind, Timer> timers = new EnumMap<>(Kind.class);
    private final Map<Status, Counter> stops = new EnumMap<>(Status.class);
    private final Counter steps;
    private final Counter executions;

    enum Kind {
        RUN,
        BATCH,
        MACHINE,
        NETWORK,
        SCAFFOLD,
        ASSEMBLY,
        INSPECTION;

        boolean runsAProgram() {
            return this != ASSEMBLY && this != INSPECTION;
        }
    }

    IntcodeRunner(IntcodeLimits limits, MeterRegistry meters) {
        this.limits = limits;
        code = new CodeCache(limits.codeCacheBytes());
        for (Kind kind : Kind.values()) {
            timers.put(
                    kind,
                    meters.timer("yendor.intcode.runs", "kind", kind.name().toLowerCase(Locale.ROOT)));
        }
        for (Status status : Status.values()) {
            stops.put(status, meters.counter("yendor.intcode.stops", "status", status.toString()));
        }
        steps = meters.counter("yendor.intcode.steps");
        executions = meters.counter("yendor.intcode.executions");
        meters.more().counter("yendor.intcode.regions.compiled", List.of(), code, CodeCache::regionsCompiled);
        meters.gauge("yendor.intcode.code.cache.bytes", code, CodeCache::bytes);
    }

    /** Does a request's work when a processor is free, or refuses with 503. */
    <T> T perform(Kind kind, Call call, Function<RunContext, T> work) {
        return call.compute(() -> {
            Timer.Sample start = Timer.start();
            var context = new RunContext(call, code, limits.cells(), this::count);
            try {
                T result = work.apply(context);
                if (kind.runsAProgram()) {
                    executions.increment();
                }
                return result;
            } catch (CancellationException left) {
                throw BusyException.abandoned();
            } finally {
                context.release();
                start.stop(requireNonNull(timers.get(kind)));
            }
        });
    }

    void countSteps(long count) {
        steps.increment((double) count);
    }

    private void count(Run run) {
        countSteps(run.steps());
        requireNonNull(stops.get(run.status())).increment();
    }
}

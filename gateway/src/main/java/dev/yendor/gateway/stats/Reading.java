package dev.yendor.gateway.stats;

import dev.yendor.gateway.proxy.RequestMetrics;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** @param processes what the replicas of the gateway and of each service have answered, by the process's name */
record Reading(Map<String, Totals> processes) {
    Stats stats(Instant time, Stats.State kafka) {
        List<Stats.Service> services = processes.entrySet().stream()
                .map(process -> service(process.getKey(), process.getValue()))
                .toList();
        Stream<Stats.Part> parts = services.stream()
                .map(service -> new Stats.Part(service.name(), service.up() ? Stats.State.UP : Stats.State.DOWN, null));
        return new Stats(
                time.truncatedTo(ChronoUnit.MILLIS).toString(),
                services,
                Stream.concat(parts, Stream.of(new Stats.Part("kafka", kafka, null), workers()))
                        .toList(),
                new Stats.Requests(
                        counted(RequestMetrics.METER + ".count"),
                        counted(Replicas.REFUSED),
                        counted(Replicas.FAILED),
                        sum(RequestMetrics.METER + ".seconds"),
                        counted("yendor.gateway.streams")),
                new Stats.Render(
                        shared("yendor.render.jobs.unfinished"),
                        shared("yendor.render.pending.frames"),
                        counted("yendor.render.frames.done"),
                        counted("yendor.render.frames.failed"),
                        counted("yendor.render.retries"),
                        shared("yendor.render.workers")),
                new Stats.Games(
                        counted("yendor.games.created"), counted("yendor.games.commands"), counted("yendor.games.won")),
                new Stats.Intcode(counted("yendor.intcode.executions"), counted("yendor.intcode.steps")),
                new Stats.Events(
                        shared("yendor.outbox.pending"),
                        ofEachService("yendor.outbox.age").max().orElse(0),
                        shared("yendor.dead.letters")));
    }

    private static Stats.Service service(String name, Totals totals) {
        OptionalDouble started = totals.max("process.started");
        return new Stats.Service(
                name,
                !totals.replicas().isEmpty(),
                (long) totals.sum("heap.used"),
                started.isPresent()
                        ? Instant.ofEpochMilli((long) started.getAsDouble()).toString()
                        : null,
                totals.replicas().size());
    }

    private Stats.Part workers() {
        int count = (int) ofEachService("yendor.render.workers.connected").max().orElse(-1);
        return count < 0
                ? new Stats.Part("workers", Stats.State.UNKNOWN, null)
                : new Stats.Part("workers", count > 0 ? Stats.State.UP : Stats.State.DOWN, count);
    }

    private double sum(String name) {
        return processes.values().stream()
                .mapToDouble(totals -> totals.sum(name))
                .sum();
    }

    private long counted(String name) {
        return (long) sum(name);
    }

    /** A service's replicas all report the same thing, so it counts once for each service. */
    private long shared(String name) {
        return (long) ofEachService(name).sum();
    }

    private DoubleStream ofEachService(String name) {
        return processes.values().stream().flatMapToDouble(totals -> totals.max(name).stream());
    }
}

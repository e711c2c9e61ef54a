package dev.yendor.render.server.job;

import dev.yendor.runtime.admission.BusyException;
import dev.yendor.runtime.admission.Leases;
import dev.yendor.runtime.work.Loop;
import dev.yendor.runtime.work.Watchdog;
import dev.yendor.store.Database;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** The requests that wait for a job's end. They hold no thread, and one query serves them all, whichever replica ends the job. */
@Singleton
final class JobWaiters {
    private static final int MOST = 1024;
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);
    private static final Duration UNTIL_WOKEN = Duration.ofMinutes(1);

    private final Leases places = new Leases(MOST, Leases.MOST);
    private final Set<Waiter> waiters = ConcurrentHashMap.newKeySet();
    private final Database database;
    private final Loop loop;

    private record Waiter(String job, BooleanSupplier abandoned, CompletableFuture<Boolean> over) {}

    JobWaiters(Database database, Watchdog watchdog) {
        this.database = database;
        loop = Loop.start(watchdog, "job-waiters", () -> waiters.isEmpty() ? UNTIL_WOKEN : BETWEEN_LOOKS, this::look);
    }

    /** Completes when the job has ended or gone, the time is up, or the client has left. */
    CompletableFuture<Boolean> await(String caller, String job, Duration patience, BooleanSupplier abandoned) {
        Leases.Lease place = places.tryLease(caller)
                .orElseThrow(() -> new BusyException(
                        "busy",
                        "You have your share of the " + MOST
                                + " requests that may wait for a job. Try again shortly."));
        var waiter = new Waiter(job, abandoned, new CompletableFuture<>());
        waiters.add(waiter);
        loop.wake();
        return waiter.over
                .completeOnTimeout(false, patience.toMillis(), TimeUnit.MILLISECONDS)
                .whenComplete((ended, failure) -> {
                    waiters.remove(waiter);
                    place.close();
                });
    }

    private boolean look() {
        List<Waiter> asked = List.copyOf(waiters);
        if (!asked.isEmpty()) {
            Set<String> unfinished = database.read(sql -> sql.select(
                            "SELECT id FROM job WHERE id IN (<ids>) AND status NOT IN ('SUCCEEDED', 'FAILED', 'CANCELLED', 'DELETED')")
                    .bindList("ids", asked.stream().map(Waiter::job).distinct().toList())
                    .mapTo(String.class)
                    .set());
            asked.stream()
                    .filter(waiter -> !unfinished.contains(waiter.job) || waiter.abandoned.getAsBoolean())
                    .forEach(waiter -> waiter.over.complete(true));
        }
        return false;
    }

    @PreDestroy
    void stop() {
        loop.close();
    }
}

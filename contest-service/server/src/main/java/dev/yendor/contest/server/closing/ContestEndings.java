package dev.yendor.contest.server.closing;

import dev.yendor.contest.server.play.ContestTurns;
import dev.yendor.contest.server.store.ContestStatus;
import dev.yendor.contest.server.store.ContestTable;
import dev.yendor.runtime.work.Loop;
import dev.yendor.runtime.work.Watchdog;
import dev.yendor.store.Database;
import dev.yendor.store.Pending;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;

/** Closes and deletes contests. A request only stores the wish; a loop on any replica carries it out. */
@Startup
@Singleton
public final class ContestEndings {
    private final Database database;
    private final ContestTurns turns;
    private final Pending unsettled;
    private final Loop loop;

    ContestEndings(
            Database database, ContestCloser closer, ContestRemover remover, MeterRegistry meters, Watchdog watchdog) {
        this.database = database;
        this.turns = new ContestTurns(
                database,
                "contest-endings",
                ContestTable::ending,
                contest ->
                        contest.status() == ContestStatus.DELETING ? remover.advance(contest) : closer.advance(contest),
                System::nanoTime);
        for (ContestStatus status : List.of(ContestStatus.OPEN, ContestStatus.CLOSING)) {
            Gauge.builder(
                            "yendor.contests.current",
                            () -> database.read(sql -> new ContestTable(sql).countWith(status)))
                    .tag("status", status.name().toLowerCase(Locale.ROOT))
                    .register(meters);
        }
        this.unsettled = new Pending(database, ContestTable.UNSETTLED);
        this.loop = Loop.start(watchdog, turns.name(), Duration.ofMillis(500), this::step);
    }

    public void close(String id) {
        beginClosing(id);
        loop.wake();
    }

    public void delete(String id) {
        database.change(transaction -> {
            transaction.lock(id);
            new ContestTable(transaction.sql()).beginDeleting(id);
        });
        loop.wake();
    }

    private boolean step() {
        if (!unsettled.any()) {
            return false;
        }
        database.read(sql -> new ContestTable(sql).pastDeadline(Instant.now())).forEach(this::beginClosing);
        return turns.take();
    }

    /** Adding an entry takes the same lock, so none is added after this. */
    private void beginClosing(String id) {
        database.change(transaction -> {
            transaction.lock(id);
            new ContestTable(transaction.sql()).beginClosing(id);
        });
    }

    @PreDestroy
    void stop() {
        loop.close();
    }
}

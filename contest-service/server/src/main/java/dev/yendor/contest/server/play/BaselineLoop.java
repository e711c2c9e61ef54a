package dev.yendor.contest.server.play;

import dev.yendor.contest.server.store.ContestTable;
import dev.yendor.runtime.work.Loop;
import dev.yendor.runtime.work.Watchdog;
import dev.yendor.store.Database;
import dev.yendor.store.Pending;
import io.quarkus.runtime.Startup;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Has the baselines play in the background, so that making a contest is quick. */
@Startup
@Singleton
public final class BaselineLoop {
    private final Loop loop;

    BaselineLoop(BaselinePlayer player, Database database, Watchdog watchdog) {
        ContestTurns turns = player.turns();
        var unplayed = new Pending(database, ContestTable.WITHOUT_BASELINES);
        loop = Loop.start(watchdog, turns.name(), Duration.ofSeconds(1), () -> unplayed.any() && turns.take());
    }

    public void wake() {
        loop.wake();
    }

    @PreDestroy
    void stop() {
        loop.close();
    }
}

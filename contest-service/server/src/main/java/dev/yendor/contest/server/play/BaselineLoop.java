package dev.yendor.contest.server.play;

import dev.yendor.runtime.work.Loop;
import dev.yendor.runtime.work.Watchdog;
import io.quarkus.runtime.Startup;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Has the baselines play in the background, so that making a contest is quick. */
@Startup
@Singleton
public final class BaselineLoop {
    private final Loop loop;

    BaselineLoop(BaselinePlayer player, Watchdog watchdog) {
        ContestTurns turns = player.turns();
        loop = Loop.start(watchdog, turns.name(), Duration.ofSeconds(1), turns::take);
    }

    public void wake() {
        loop.wake();
    }

    @PreDestroy
    void stop() {
        loop.close();
    }
}

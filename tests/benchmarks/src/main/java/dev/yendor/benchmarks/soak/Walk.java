package dev.yendor.benchmarks.soak;

import dev.yendor.harness.Api;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;

/** One game that every client moves a square at a time, so that its turn can be held against what was acknowledged. */
final class Walk {
    static final String STEP = "{\"commands\": [\"right\"]}";

    private final String game;
    private final LongAdder acknowledged = new LongAdder();

    Walk(Api api) {
        game = api.send("POST", "/v1/rogue/games", Map.of("mode", "walker", "map", "p"))
                .header("Location");
    }

    String commands() {
        return game + "/commands";
    }

    void step(Api api) {
        api.post(commands(), STEP);
        acknowledge();
    }

    void acknowledge() {
        acknowledged.increment();
    }

    /** Below zero, commands were lost. Above it, some were stored whose client was not told so. */
    long surplus(Api api) {
        return api.get(game).at("/state/player/x").asLong() - acknowledged.sum();
    }
}

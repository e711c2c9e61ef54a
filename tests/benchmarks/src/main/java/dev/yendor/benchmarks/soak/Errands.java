package dev.yendor.benchmarks.soak;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Scratch;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What a steady client does. Each errand checks its replies, and deletes what it made. */
final class Errands {
    private static final String ROGUE = "/v1/rogue/games";
    private static final String ADVENTURES = "/v1/adventure/games";
    private static final String MACHINES = "/v1/intcode/machines";

    private final Api api;
    private final Farm farm;
    private final String scene;
    private final Walk walk;

    Errands(Api api, String scene, Walk walk) {
        this.api = api;
        this.farm = new Farm(api);
        this.scene = scene;
        this.walk = walk;
    }

    void run(int number) {
        switch (number % 8) {
            case 0 -> win(ROGUE, Map.of("mode", "quest", "seed", number));
            case 1 -> win(ADVENTURES, Map.of("generate", Map.of("seed", number)));
            case 2 -> machine();
            case 3 ->
                api.send("GET", Farm.SCENES + "/" + scene + "/frame?heading=" + number % 360, null)
                        .expect(200);
            case 4 -> job();
            case 5 ->
                api.send("POST", ROGUE, Map.of("mode", "walker", "map", "pp")).problem(422);
            default -> IntStream.range(0, 5).forEach(step -> walk.step(api));
        }
    }

    /** The win must also come back as an event, by way of the outbox and Kafka. */
    private void win(String games, Object request) {
        String id = api.post(games, request).path("id").asText();
        String game = games + "/" + id;
        api.post(game + "/commands", Map.of("commands", api.get(game + "/hint").path("commands")));
        Scratch.call(() -> {
            try (var events = new BufferedReader(
                    new InputStreamReader(api.open("/v1/events?subject=" + id).body(), UTF_8))) {
                // Heartbeats are lines too, so the bound ends a stream that never has the win.
                return events.lines()
                        .limit(40)
                        .filter(line -> line.contains("yendor.game.won"))
                        .findFirst()
                        .orElseThrow();
            }
        });
        api.send("DELETE", game, null).expect(204);
    }

    private void machine() {
        String machine = MACHINES + "/"
                + api.post(MACHINES, Map.of("program", "3,7,4,7,1105,1,0,0"))
                        .path("id")
                        .asText();
        if (api.post(machine + "/resume", Map.of("input", List.of(5)))
                        .at("/output/0")
                        .asInt()
                != 5) {
            throw new AssertionError("the machine did not echo its input");
        }
        api.send("DELETE", machine, null).expect(204);
    }

    private void job() {
        String job = farm.random(scene, 20, 160, 120);
        farm.succeeded(job);
        if (farm.checksums(job).size() != 20) {
            throw new AssertionError("the archive of " + job + " lacks frames");
        }
        api.send("DELETE", job, null).expect(200, 202, 204);
    }
}

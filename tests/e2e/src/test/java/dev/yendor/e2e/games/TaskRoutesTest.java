package dev.yendor.e2e.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TaskRoutesTest {
    private static final String GAMES = "/v1/render/games";

    private final Api api = Stack.shared().api();

    private String start(String request) {
        return GAMES + "/"
                + api.send("POST", GAMES, request).expect(201).json().path("id").asText();
    }

    private JsonNode play(String game, Object commands) {
        return api.post(game + "/commands", Map.of("commands", commands));
    }

    @Test
    void theHintWinsAgainstAReferenceAndTheWinIsFilmed() throws IOException {
        String game = start("{'task': 'keys', 'seed': -5, 'replay': true}");
        byte[] first = api.send("GET", game + "/frame?width=40&height=30", null)
                .expect(200)
                .body();
        JsonNode hint = api.get(game + "/hint").path("commands");
        JsonNode won = play(game, hint);

        assertThat(won.path("status").asText()).isEqualTo("won");
        assertThat(won.path("score"))
                .isEqualTo(Api.JSON.readTree("{'turns': %d, 'reference': %1$d}".formatted(hint.size())));
        assertThat(won.path("state").fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder("task", "difficulty", "health", "ammo", "keys", "kills", "turnsLeft");
        assertThat(api.send("GET", game + "/frame?width=40&height=30&turn=0", null)
                        .body())
                .isEqualTo(first);
        assertThat(api.send("GET", game + "/frame?width=40&height=30", null).body())
                .isNotEqualTo(first);

        String replays = Farm.JOBS + "?game=" + won.path("id").asText();
        Scratch.until("the replay", 60, () -> !api.get(replays).path("items").isEmpty());
        new Farm(api)
                .succeeded(Farm.JOBS + "/" + api.get(replays).at("/items/0/id").asText());
    }

    @Test
    void dyingLosesAndAForkFromBeforeItPlaysOn() {
        String game = start("{'task': 'gather', 'seed': 3}");
        JsonNode lost = play(game, Collections.nCopies(250, "wait"));
        assertThat(lost.path("status").asText()).isEqualTo("lost");
        assertThat(lost.path("lostBy").asText()).isEqualTo("defeated");
        assertThat(lost.path("turn").asInt()).isEqualTo(200);
        assertThat(lost.path("turnLimit").asInt()).isEqualTo(300);
        api.send("POST", game + "/commands", "{'commands': ['wait']}").problem(409);
        assertThat(api.post(game + "/forks", "{'turn': 200}").path("status").asText())
                .isEqualTo("lost");

        String fork = GAMES + "/"
                + api.post(game + "/forks", "{'turn': 130}").path("id").asText();
        assertThat(play(fork, api.get(fork + "/hint").path("commands"))
                        .path("status")
                        .asText())
                .isEqualTo("won");
    }

    @Test
    void aLostGameSaysWhetherItWasResignedOrRanOutOfTurns() {
        String brief = start("{'task': 'maze', 'seed': 1, 'maxTurns': 2}");
        assertThat(play(brief, List.of("wait")).has("lostBy")).isFalse();
        assertThat(play(brief, List.of("wait")).path("lostBy").asText()).isEqualTo("maxTurns");

        String resigned = start("{'task': 'maze', 'seed': 1}");
        api.post(resigned + "/resign", null);
        assertThat(api.get(resigned).path("lostBy").asText()).isEqualTo("resigned");
    }

    @Test
    void aPlayerGetsColourAndNothingElse() {
        String game = start("{'task': 'recall', 'seed': 77}");
        Api player = Stack.shared()
                .direct("render-service")
                .with("Yendor-Owner", "local")
                .with("Yendor-Role", "player");
        player.send("GET", game + "/frame", null).expect(200);
        assertThat(player.get(game).has("seed")).isFalse();
        for (String route : List.of(
                "/frame?layer=depth",
                "/frame?layer=labels",
                "/frame?layer=instances",
                "/frame?layer=map",
                "/hint",
                "/stage")) {
            player.send("GET", game + route, null).problem(403);
        }
    }

    @Test
    void rolloutsOfASceneWithNoExitCanOnlyExplore() {
        var farm = new Farm(api);
        String request =
                "{'shots': [{'rollouts': {'scene': '" + farm.scene(Farm.HALL) + "', 'count': 1, 'steps': 3%s}}]}";

        assertThat(api.send("POST", Farm.JOBS, request.formatted(""))
                        .problem(422)
                        .path("detail")
                        .asText())
                .contains("can only be explored");
        api.send("POST", Farm.JOBS, request.formatted(", 'policy': 'explore', 'difficulty': 2"))
                .problem(422);
        String job = farm.submit(request.formatted(", 'policy': 'explore', 'final': true"));
        farm.succeeded(job);
        assertThat(api.get(job + "/manifest").at("/frames/2/action").asInt()).isEqualTo(-1);
    }

    @Test
    void whatIsWrongIsNamed() {
        Map.of(
                        "{'task': 'doom'}",
                        "task",
                        "{'task': 'maze', 'difficulty': 6}",
                        "difficulty",
                        "{'task': 'maze', 'generatorVersion': 2}",
                        "generatorVersion")
                .forEach((request, field) -> assertThat(api.send("POST", GAMES, request)
                                .problem(422)
                                .at("/errors/0/field")
                                .asText())
                        .isEqualTo(field));
        String game = start("{'task': 'maze'}");
        api.send("POST", game + "/commands", "{'commands': ['jump']}").problem(422);
        api.send("GET", game + "/frame?turn=1", null).problem(422);
        api.send("GET", game + "/frame?width=0", null).problem(422);
    }
}

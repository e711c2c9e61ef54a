package dev.yendor.e2e.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Reply;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RogueRoutesTest {
    private static final String GAMES = "/v1/rogue/games";

    private final Api api = Stack.shared().api();

    @Test
    void aQuestIsWonByItsHintAndCanBeReadForkedListedAndDeleted() {
        String game = create(api, "{'mode': 'quest', 'seed': 3, 'tags': ['routes']}");
        JsonNode hint = api.get(game + "/hint").get("commands");

        JsonNode won = api.post(game + "/commands", Map.of("commands", hint));
        Reply fork =
                api.send("POST", game + "/forks", "{'turn': 10, 'tags': []}").expect(201);

        assertThat(won.at("/score/optimal").asInt()).isEqualTo(hint.size());
        assertThat(fork.json().get("state"))
                .isEqualTo(api.get(game + "?turn=10").get("state"));
        assertThat(api.get(game + "/history?limit=1000").findValues("command")).containsExactlyElementsOf(hint);
        assertThat(api.get(game + "/stage").findValues("cut"))
                .filteredOn(JsonNode::asBoolean)
                .hasSize(4);
        assertThat(api.get(GAMES + "?tag=routes&status=won").findValues("score"))
                .containsExactly(won.get("score"));
        assertThat(api.post(fork.header("Location") + "/resign", null)
                        .get("status")
                        .asText())
                .isEqualTo("lost");
        api.send("DELETE", game, null).expect(204);
        api.send("GET", game, null).problem(404);
    }

    @Test
    void aPlayerOnlyReadsAndCommandsAndNeverSeesTheSeed() {
        Api organiser = as("contestant", "user");
        Api player = as("contestant", "player");
        String game = create(organiser, "{'mode': 'quest', 'seed': 3}");
        String move = "{'commands': ['left']}";

        assertThat(organiser
                        .with("Idempotency-Key", "shared")
                        .post(game + "/commands", move)
                        .has("seed"))
                .isTrue();
        assertThat(List.of(
                        player.with("Idempotency-Key", "shared").post(game + "/commands", move),
                        player.post(game + "/commands", move),
                        player.get(game + "?turn=0"),
                        player.get(game + "/history"),
                        player.get(GAMES)))
                .allMatch(reply -> reply.findValue("seed") == null);
        for (String route : List.of("GET /hint", "GET /stage", "POST /forks", "DELETE ")) {
            player.send(route.split(" ", -1)[0], game + route.split(" ", -1)[1], null)
                    .problem(403);
        }
        player.send("POST", GAMES, "{'mode': 'quest', 'seed': 3}").problem(403);
        assertThat(player.post(game + "/resign", null).has("seed")).isFalse();
    }

    @Test
    void anAdminMayListStopAndDeleteAnotherOwnersGameButNotPlayIt() {
        String game = create(as("tenant", "user"), "{'mode': 'amulet'}");
        Api admin = as("operator", "admin");

        admin.send("GET", game, null).problem(404);
        as("neighbour", "user").send("GET", GAMES + "?owner=tenant", null).problem(403);
        admin.send("POST", game + "/commands?owner=tenant", "{'commands': ['up']}")
                .problem(403);
        assertThat(admin.get(GAMES + "?owner=tenant").get("items")).hasSize(1);
        admin.post(game + "/resign?owner=tenant", null);
        admin.send("DELETE", game + "?owner=tenant", null).expect(204);
    }

    @Test
    void theLargestMapTakesTheMostCommandsAndOneMoreOfEitherIsRefused() {
        String map = "p" + (".".repeat(999) + "\n.").repeat(999) + ".".repeat(999);
        String game = create(api, Map.of("mode", "walker", "map", map));

        assertThat(api.post(game + "/commands", Map.of("commands", Collections.nCopies(10_000, "r")))
                        .at("/state/player/x")
                        .asInt())
                .isEqualTo(10_000);
        assertThat(api.send("POST", game + "/commands", Map.of("commands", Collections.nCopies(10_001, "r")))
                        .problem(422)
                        .get("code")
                        .asText())
                .isEqualTo("too-many-commands");
        assertThat(api.send("POST", GAMES, Map.of("mode", "walker", "map", map + "."))
                        .problem(422)
                        .at("/errors/0/column")
                        .asInt())
                .isEqualTo(1001);
        api.send("GET", game + "/hint", null).problem(422);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'mode': 'walker', 'map': 'p', 'replay': true} | no-win
            {'mode': 'walker', 'map': 'p', 'seed': 1}      | wrong-mode
            {'mode': 'walker'}                             | no-player
            {'mode': 'quest', 'levels': 11}                | out-of-range
            {'mode': 'quest', 'level': 1}                  | unknown-field
            {'mode': 'amulet', 'levels': 1}                | wrong-mode
            {'mode': 'quest', 'levels': 1.5}               | wrong-type
            {'mode': 'chess'}                              | wrong-type
            """)
    void aGameThatCannotBeDealtIsRefused(String body, String code) {
        assertThat(api.send("POST", GAMES, body).problem(422).get("code").asText())
                .isEqualTo(code);
    }

    @Test
    @Tag("external")
    void theExampleBotWinsAQuestWithoutHints() {
        String id = api.post(GAMES, "{'mode': 'quest', 'seed': 3, 'maxTurns': 3000}")
                .get("id")
                .asText();

        Scratch.run(List.of(
                "env",
                "YENDOR_URL=" + api.url(),
                "node",
                Scratch.project().resolve("examples/quest-bot.js").toString(),
                id));

        JsonNode game = api.get(GAMES + "/" + id);
        assertThat(game.get("status").asText()).isEqualTo("won");
        assertThat(game.get("hintsUsed").asInt()).isZero();
    }

    private static String create(Api owner, Object body) {
        return owner.send("POST", GAMES, body).expect(201).header("Location");
    }

    /** The service as the gateway calls it for a key, so that roles can be tried on the stack that has no keys. */
    private static Api as(String owner, String role) {
        return Stack.shared()
                .direct("rogue-service")
                .with("Yendor-Owner", owner)
                .with("Yendor-Role", role);
    }
}

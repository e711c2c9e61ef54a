package dev.yendor.e2e.agents;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Contest;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Stack;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The MCP tools, over plain HTTP. */
class McpTest {
    private static final String STATELESS = "2026-07-28";

    private final Api api = Stack.shared().api();

    @Test
    void everyListedGameStartsAndGivesItsRules() {
        JsonNode kinds = api.get("/v1/games").path("items");

        assertThat(kinds.findValuesAsText("game"))
                .contains(
                        "adventure",
                        "amulet",
                        "quest",
                        "walker",
                        "target",
                        "maze",
                        "keys",
                        "gather",
                        "defend",
                        "gauntlet",
                        "recall");
        for (JsonNode kind : kinds) {
            String game = kind.path("game").asText();
            JsonNode started = call(
                    api,
                    "start_game",
                    Map.of("game", game, "options", game.equals("walker") ? Map.of("map", "p") : Map.of()));

            assertThat(started.has("structuredContent"))
                    .as(game)
                    .isNotEqualTo(kind.path("firstPerson").asBoolean());
            assertThat(text(started))
                    .contains(
                            kind.path("rules").asText().strip(),
                            "url: " + kind.path("path").asText(),
                            "playing, at turn 0",
                            "Legal commands: ")
                    .hasSizeLessThan(4000);
            assertThat(started.path("content").findValuesAsText("type").contains("image"))
                    .isEqualTo(kind.path("firstPerson").asBoolean());
        }
        assertThat(text(call(api, "list_games", Map.of("game", "Quest"))))
                .contains("ascend", "levels (integer)")
                .doesNotContain("recipe");
    }

    @Test
    void aRefusalShowsTheExpectedFormAndWhatIsLegalNow() {
        JsonNode game = call(api, "start_game", Map.of("game", "adventure", "options", Map.of("seed", 1)))
                .path("structuredContent");
        String url = game.path("url").asText();
        String legal =
                game.path("legalCommands").valueStream().map(JsonNode::asText).collect(Collectors.joining(", "));

        for (String command : List.of("look", "help", "go to room 8")) {
            assertThat(refusal(api, "play", Map.of("url", url, "commands", List.of(command))))
                    .contains("'go N' (GN)", "Legal now: " + legal);
        }
        assertThat(text(call(api, "play", Map.of("url", url, "commands", List.of("G9")))))
                .contains("Turn 1, G9: room 9 needs its key");
        assertThat(refusal(api, "start_game", Map.of("game", "chess"))).contains("amulet");
        assertThat(refusal(api, "start_game", Map.of("game", "quest", "options", Map.of("depth", 2))))
                .contains("options.depth", "levels");
        assertThat(refusal(api, "play", Map.of("url", url))).contains("commands");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/v1/render/jobs",
                "/v1/rogue/games",
                "GAME/hint",
                "GAME?owner=ann",
                "GAME/../../../stats",
                "/v1/intcode/games/ID",
                "SERVERGAME"
            })
    void aUrlNamesOnlyAStoredGame(String form) {
        String id = api.post("/v1/rogue/games", "{'mode': 'amulet'}").path("id").asText();
        String url =
                form.replace("GAME", "/v1/rogue/games/ID").replace("ID", id).replace("SERVER", api.url());

        assertThat(refusal(api, "look", Map.of("url", url))).startsWith("not-a-game");
    }

    @Test
    void anEntrysKeyCanDoOnlyWhatItCouldOverHttp() {
        Contest contest = Contest.ofAmulets(api, 1);
        Api entrant = contest.enter("model").api();
        String url = call(entrant, "contest_game", Map.of("index", 0))
                .at("/structuredContent/url")
                .asText();

        assertThat(refusal(entrant, "hint", Map.of("url", url))).startsWith("forbidden");
        assertThat(refusal(entrant, "start_game", Map.of("game", "amulet"))).startsWith("forbidden");
        assertThat(refusal(entrant, "run_intcode", Map.of("program", "99"))).startsWith("forbidden");
        assertThat(refusal(entrant, "contest_game", Map.of("index", 1))).contains("the games 0 to 0");
        assertThat(refusal(contest.enter("other").api(), "look", Map.of("url", url)))
                .startsWith("not-found");
        assertThat(refusal(api, "contest_game", Map.of("index", 0))).startsWith("not-an-entry");
    }

    @Test
    void aRepeatedPlayWithAnIdempotencyKeyTakesNoTurn() {
        String url = call(api, "start_game", Map.of("game", "quest"))
                .at("/structuredContent/url")
                .asText();

        for (int attempt = 0; attempt < 2; attempt++) {
            assertThat(text(call(
                            api.with("Idempotency-Key", "once"),
                            "play",
                            Map.of("url", url, "commands", List.of("up")))))
                    .contains("at turn 1.", "Level 1 of 3. You do not hold the amulet.");
        }
    }

    @Test
    void scenesAreCheckedAndDrawn() throws IOException {
        JsonNode drawn = call(api, "render_scene", Map.of("text", Farm.HALL, "heading", 45, "width", 64, "height", 40));

        assertThat(ImageIO.read(new ByteArrayInputStream(
                                drawn.at("/content/1/data").binaryValue()))
                        .getWidth())
                .isEqualTo(64);
        assertThat(text(call(api, "check_scene", Map.of("text", Farm.HALL)))).isEqualTo("The scene is valid.");
        assertThat(text(call(api, "check_scene", Map.of("text", "F 1,2\n")))).contains("not valid", "Error: line 1");
    }

    @Test
    void whatWouldCrowdAModelIsCutAndSaysSo() {
        String countToFiveMillion = "1001,20,1,20,4,20,1007,20,5000000,21,1005,21,0,99";
        Map<String, ?> wide =
                Map.of("game", "walker", "options", Map.of("map", "p\n" + (".".repeat(900) + "\n").repeat(100)));

        assertThat(text(call(api, "run_intcode", Map.of("program", countToFiveMillion))))
                .contains("halted", "The last 200 of 5000000 outputs: [4999801, ");
        assertThat(text(call(api, "start_game", wide))).contains("[cut from").hasSizeLessThan(7500);
    }

    @Test
    void argumentsAreTakenAsModelsSendThem() {
        String url = call(api, "start_game", Map.of("game", "quest", "options", "{\"seed\": 5, \"levels\": null}"))
                .at("/structuredContent/url")
                .asText();

        assertThat(api.get(url).path("seed").asInt()).isEqualTo(5);
        assertThat(text(call(api, "play", Map.of("url", url, "commands", "[\"up\", \"up\"]", "expectedTurn", "0"))))
                .contains("at turn 2.");
        assertThat(refusal(api, "play", Map.of("url", url, "commands", "up", "expectedTurn", 2.5)))
                .contains("expectedTurn");
    }

    @Test
    void theTransportRefusesWhatItShould() {
        Map<String, ?> list =
                Map.of("jsonrpc", "2.0", "id", 1, "method", "tools/list", "params", Map.of("_meta", meta()));

        api.with("Origin", "http://elsewhere.example")
                .send("POST", "/mcp", list)
                .problem(403);
        api.send("GET", "/mcp", null).expect(405);
        assertThat(api.send("POST", "/mcp", "{".getBytes(UTF_8))
                        .expect(400)
                        .json()
                        .at("/error/code")
                        .asInt())
                .isEqualTo(-32700);
        assertThat(api.with("MCP-Protocol-Version", STATELESS)
                        .with("Mcp-Method", "ping")
                        .send("POST", "/mcp", list)
                        .expect(400)
                        .text())
                .contains("-32020", "Mcp-Method");
    }

    private static JsonNode call(Api caller, String tool, Map<String, ?> arguments) {
        JsonNode result = result(caller, tool, arguments);
        assertThat(result.path("isError").asBoolean()).as(text(result)).isFalse();
        return result;
    }

    private static String refusal(Api caller, String tool, Map<String, ?> arguments) {
        JsonNode result = result(caller, tool, arguments);
        assertThat(result.path("isError").asBoolean()).as(text(result)).isTrue();
        return text(result);
    }

    private static JsonNode result(Api caller, String tool, Map<String, ?> arguments) {
        Map<String, ?> params = Map.of("name", tool, "arguments", arguments, "_meta", meta());
        return caller.with("MCP-Protocol-Version", STATELESS)
                .with("Mcp-Method", "tools/call")
                .with("Mcp-Name", tool)
                .post("/mcp", Map.of("jsonrpc", "2.0", "id", 1, "method", "tools/call", "params", params))
                .required("result");
    }

    private static Map<String, ?> meta() {
        return Map.of(
                "io.modelcontextprotocol/protocolVersion",
                STATELESS,
                "io.modelcontextprotocol/clientCapabilities",
                Map.of());
    }

    private static String text(JsonNode result) {
        return result.at("/content/0/text").asText();
    }
}

package dev.yendor.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.contracts.service.KeyLine;
import dev.yendor.harness.Api;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Keys that {@code yendor key} adds to a running stack's file, and the lines that their use leaves in the log. */
@OnKeyedStack
class AuditTest {
    private static final String GAMES = "/v1/rogue/games";

    private final Stack stack = KeyedStack.get();

    @AfterEach
    void restoreTheKeys() throws IOException {
        KeyedStack.replaceKeys(KeyedStack.KEYS);
    }

    private String makeKey(String... arguments) {
        return stack.cli(
                        stack.data(),
                        Stream.concat(Stream.of("key", "--file", "keys"), Stream.of(arguments))
                                .toArray(String[]::new))
                .succeeded()
                .out()
                .strip();
    }

    private List<JsonNode> lines(String requestId) {
        return Scratch.call(() -> Files.readAllLines(stack.data().resolve("logs/gateway.log"))).stream()
                .filter(line -> line.contains("yendor.audit") && line.contains(requestId))
                .map(line -> Scratch.call(() -> Api.JSON.readTree(
                        Api.JSON.readTree(line).path("message").asText())))
                .toList();
    }

    @Test
    void changesAndRefusedKeysAreOnRecordButReadsAndTurnsAreNot() throws IOException {
        String expired = makeKey("eve", "--name", "old", "--expires", "2020-01-01");
        String named =
                makeKey("ops", "--role", "Admin", "--name", "night shift", "--expires", "2999-01-01T00:00:00+01:00");
        Api ops = stack.api().withKey(named);
        Scratch.until(
                "the new key", 30, () -> ops.send("GET", "/v1/session", null).status() == 200);
        assertThat(Files.readString(KeyedStack.KEYS_FILE)).doesNotContain(named, expired);

        Api ann = KeyedStack.as("ann").with("X-Request-Id", "on-record");
        String game = ann.send("POST", GAMES, "{'mode': 'amulet'}").expect(201).header("Location");
        assertThat(ann.send("POST", game + "/commands", "{'commands': ['up']}")
                        .expect(200)
                        .header("Yendor-Unaudited"))
                .isEmpty();
        ann.post("/v1/intcode/runs", "{'program': '99'}");
        ann.get(game);
        ann.post(
                "/mcp",
                "{'jsonrpc': '2.0', 'id': 1, 'method': 'tools/call', 'params': {'name': 'start_game', 'arguments': {'game': 'quest'}}}");
        ops.with("X-Request-Id", "on-record")
                .send("DELETE", game + "?owner=ann", null)
                .expect(204);
        assertThat(ann.withKey(expired)
                        .send("GET", GAMES, null)
                        .problem(401)
                        .path("detail")
                        .asText())
                .contains("expired at 2020-01-01");

        Scratch.until("the lines", 30, () -> lines("on-record").size() >= 4);
        String annsKey = KeyLine.hashOf(KeyedStack.keyOf("ann")).substring(0, 16);
        assertThat(lines("on-record"))
                .map(line -> Stream.of("owner", "key", "subjectOwner", "method", "path", "status")
                        .map(field -> line.path(field).asText())
                        .collect(Collectors.joining("|")))
                .containsExactlyInAnyOrder(
                        "ann|" + annsKey + "|ann|POST|" + GAMES + "|201",
                        "ann|" + annsKey + "|ann|POST|" + GAMES + "|201",
                        "ops|night shift|ann|DELETE|" + game + "|204",
                        "eve|old|eve|GET|" + GAMES + "|401");
    }

    @Test
    void aReaderReadsWithoutATraceAndChangesNothing() {
        String game =
                KeyedStack.as("ann").send("POST", GAMES, "{'mode': 'amulet'}").header("Location");
        Api reader = KeyedStack.as("reader");

        reader.get(game + "/hint");
        assertThat(reader.get(game).path("hintsUsed").asInt()).isZero();
        assertThat(reader.post(
                                "/mcp",
                                "{'jsonrpc': '2.0', 'id': 1, 'method': 'tools/call', 'params': {'name': 'play', 'arguments': {'url': '"
                                        + game + "', 'commands': ['up']}}}")
                        .at("/result/content/0/text")
                        .asText())
                .startsWith("forbidden: A reader's key");
    }
}

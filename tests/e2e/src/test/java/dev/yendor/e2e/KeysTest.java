package dev.yendor.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Replica;
import dev.yendor.harness.Reply;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@OnKeyedStack
class KeysTest {

    private static final String GAMES = "/v1/rogue/games";

    private final Stack stack = KeyedStack.get();

    private final Api nobody = stack.api();
    private final Api ann = KeyedStack.as("ann");
    private final Api bob = KeyedStack.as("bob");

    private static String create(Api api, String collection, String body) {
        return api.post(collection, body).path("id").asText();
    }

    private static Object validBody(String path) {
        if (path.endsWith("commands")) {
            return Map.of(
                    "commands", List.of(path.contains("rogue") ? "up" : path.contains("render") ? "forward" : "PA"));
        }
        return path.endsWith("links") ? Map.of("download", "archive") : null;
    }

    @Test
    void everyRouteHidesAnotherOwnersThings() {
        Api stranger = KeyedStack.as("stranger");
        String scene = new Farm(ann).scene(Farm.HALL);
        Map<String, String> things = Map.of(
                GAMES,
                create(ann, GAMES, "{'mode': 'amulet', 'seed': 1, 'maxTurns': 500}"),
                "/v1/adventure/games",
                create(ann, "/v1/adventure/games", "{'generate': {'seed': 1}, 'maxTurns': 500}"),
                "/v1/render/games",
                create(ann, "/v1/render/games", "{'task': 'maze', 'seed': 1, 'maxTurns': 200}"),
                "/v1/intcode/machines",
                create(ann, "/v1/intcode/machines", "{'program': '3,0,99'}"),
                Farm.SCENES,
                scene,
                Farm.JOBS,
                create(ann, Farm.JOBS, "{'shots': [{'scene': '" + scene + "'}], 'layers': ['color', 'instances']}"));
        new Farm(ann).succeeded(Farm.JOBS + "/" + things.get(Farm.JOBS));
        int hidden = 0;
        for (Map.Entry<String, JsonNode> route :
                nobody.get("/q/openapi?format=json").path("paths").properties()) {
            String collection = route.getKey().replaceFirst("/\\{id}.*", "");
            String path = route.getKey()
                    .replace("{id}", things.getOrDefault(collection, "1"))
                    .replace("{n}", "0");
            if (!things.containsKey(collection) || !route.getKey().contains("{id}")) {
                continue;
            }
            for (String method : route.getValue()
                    .propertyStream()
                    .map(operation -> operation.getKey().toUpperCase(Locale.ROOT))
                    .toList()) {
                stranger.send(method, path, validBody(path)).problem(404);
                ann.send("GET", method.equals("GET") ? path : collection + "/" + things.get(collection), null)
                        .expect(200);
                hidden++;
            }
        }
        assertThat(hidden).isGreaterThan(35);
        things.keySet()
                .forEach(collection ->
                        assertThat(stranger.get(collection).path("items")).isEmpty());
        stranger.send("POST", Farm.JOBS, "{'shots': [{'scene': '" + scene + "'}]}")
                .problem(422);
    }

    @Test
    void wrongKeysAreLogged() throws IOException {
        assertThat(nobody.withKey("wrong").send("GET", GAMES, null).expect(401).header("WWW-Authenticate"))
                .isEqualTo("Bearer");
        nobody.send("POST", "/v1/session", "{'key': 'wrong'}").problem(401);
        assertThat(Files.readString(stack.data().resolve("logs/gateway.log")))
                .contains("Failed sign-in from 127.0.0.1", "2 wrong keys");
    }

    @Test
    void aLineThatTheKeyCommandPrintsIsAStrongKey() {
        assertThat(stack.cli(stack.data(), "key", "cat", "--role", "player")
                        .succeeded()
                        .out())
                .matches("cat:[0-9a-f]{48}:player\n");
    }

    @Test
    void theMetricsAreForAnAdmin() {
        nobody.send("GET", "/q/metrics", null).problem(401);
        ann.send("GET", "/q/metrics", null).problem(403);
        assertThat(KeyedStack.as("root")
                        .send("GET", "/q/metrics", null)
                        .expect(200)
                        .text())
                .contains(
                        "yendor_build_info{",
                        "version=\"" + ann.get("/v1/version").path("version").asText());
    }

    @Test
    void aClientCannotSayWhoItIsNorGoRoundTheGateway() {
        String game = GAMES + "/" + create(ann, GAMES, "{'mode': 'amulet'}");
        bob.with("Yendor-Owner", "ann")
                .with("Yendor-Role", "admin")
                .send("GET", game, null)
                .problem(404);
        bob.send("GET", game + "?owner=ann", null).problem(403);
        stack.direct("rogue-service")
                .with("Yendor-Secret", "guess")
                .send("GET", game, null)
                .problem(401);
    }

    @Test
    void anAdminListsStopsAndDeletesButDoesNotPlayForOthers() {
        Api root = KeyedStack.as("root");
        String id = create(ann, GAMES, "{'mode': 'amulet'}");
        assertThat(root.get(GAMES + "?owner=ann").at("/items/0/id").asText()).isEqualTo(id);
        root.send("POST", GAMES + "/" + id + "/commands?owner=ann", "{'commands': ['up']}")
                .problem(403);
        root.get(GAMES + "/" + id + "/hint?owner=ann");
        assertThat(ann.get(GAMES + "/" + id).path("hintsUsed").asInt()).isZero();
        root.post(GAMES + "/" + id + "/resign?owner=ann", null);
        root.send("DELETE", GAMES + "/" + id + "?owner=ann", null).expect(204);
        root.get("/v1/render/dead-letters");
    }

    @Test
    void aPlayerPlaysButNeverSeesTheAnswerAndOneTraceFollowsTheWinToItsReplay() throws IOException {
        Api player = KeyedStack.as("player");
        String id = create(ann, GAMES, "{'mode': 'amulet', 'replay': true}");
        String game = GAMES + "/" + id;
        assertThat(player.get(game).has("seed")).isFalse();
        Stream.of(game + "/hint", game + "/stage", Farm.JOBS, "/v1/stats")
                .forEach(path -> player.send("GET", path, null).problem(403));

        String trace = "a trace of a win";
        player.with("traceparent", "00-" + HexFormat.of().formatHex(trace.getBytes(UTF_8)) + "-0102030405060708-01")
                .post(
                        game + "/commands",
                        Map.of("commands", ann.get(game + "/hint").path("commands")));
        try (var players = new Events(player, "?type=yendor.game.won&subject=" + id);
                var anns = new Events(ann, "?type=yendor.game.won&subject=" + id)) {
            assertThat(players.next().path("data").has("stage")).isFalse();
            assertThat(anns.next().path("data").has("stage")).isTrue();
        }
        for (String part : List.of("gateway", "rogue-service", "yendor.game.events", "yendor.render.requests")) {
            Scratch.until(
                    "a span of " + part,
                    90,
                    () -> KeyedStack.EXPORTED.stream()
                            .anyMatch(batch -> batch.contains(trace) && batch.contains(part)));
        }
    }

    @Test
    void aKeyIsAddedAndWithdrawnWithoutARestartAndTakesItsStreamsWithIt() throws IOException {
        Api cat = KeyedStack.as("cat");
        KeyedStack.replaceKeys(KeyedStack.KEYS + "cat:the-long-key-of-cat\n");
        Scratch.until("the new key", 30, () -> cat.send("GET", GAMES, null).status() == 200);
        try (var events = new Events(cat, "")) {
            create(ann, GAMES, "{'mode': 'amulet'}");
            String own = create(cat, GAMES, "{'mode': 'amulet'}");
            assertThat(events.next().path("subject").asText()).isEqualTo(own);
            KeyedStack.replaceKeys(KeyedStack.KEYS);
            assertThatThrownBy(events::next).isInstanceOf(IOException.class).isNotInstanceOf(EOFException.class);
        }
        cat.send("GET", GAMES, null).problem(401);
        KeyedStack.replaceKeys(KeyedStack.KEYS + "cat:1234\n");
        Scratch.until(
                "the file to be found invalid",
                30,
                () -> new Farm(KeyedStack.as("root")).metric("yendor_keys_file_valid") == 0);
        nobody.withKey("1234").send("GET", GAMES, null).problem(401);
        ann.get(GAMES);
        KeyedStack.replaceKeys(KeyedStack.KEYS);
        Scratch.until(
                "the file to be valid again",
                30,
                () -> new Farm(KeyedStack.as("root")).metric("yendor_keys_file_valid") == 1);

        List<String> log = Files.readAllLines(stack.data().resolve("logs/gateway.log"));
        assertThat(log)
                .noneMatch(line -> line.contains("the-long-key-of-"))
                .anyMatch(line -> line.startsWith("{") && line.contains("10 keys are in force"));
    }

    @Test
    void anotherGatewayReplicaHonoursTheCookieAndHasItsOwnLimits() {
        String cookie = nobody.send("POST", "/v1/session", "{'key': 'the-long-key-of-ann'}")
                .expect(200)
                .header("Set-Cookie");
        assertThat(cookie).contains("HttpOnly", "SameSite=Strict").doesNotContain("the-long-key-of-ann");
        Map<String, String> settings = Map.of(
                "YENDOR_SECURITY_KEYS_FILE",
                KeyedStack.KEYS_FILE.toString(),
                "YENDOR_LIMITS_REQUESTS_PER_SECOND",
                "5",
                "YENDOR_CORS_ORIGINS",
                "https://friend.example",
                "YENDOR_SERVICES_ROGUE",
                stack.direct("rogue-service").url(),
                "YENDOR_SERVICES_RENDER",
                "http://127.0.0.1:" + Scratch.ports());
        try (var replica = new Replica(stack, "gateway", settings)) {
            Api browser = replica.ready().with("Cookie", cookie.split(";")[0]);
            browser.get(GAMES);
            assertThat(browser.send("GET", Farm.JOBS, null).expect(503).header("Retry-After"))
                    .isNotEmpty();
            browser.with("Origin", "https://stranger.example")
                    .send("GET", GAMES, null)
                    .problem(403);
            browser.with("Origin", "https://friend.example")
                    .send("GET", GAMES, null)
                    .problem(401);
            assertThat(browser.with("Origin", "https://friend.example")
                            .send("OPTIONS", GAMES, null)
                            .expect(204)
                            .header("Access-Control-Allow-Origin"))
                    .isEqualTo("https://friend.example");

            Reply limited = Stream.generate(() -> browser.send("GET", "/v1/session", null))
                    .limit(500)
                    .filter(reply -> reply.status() != 200)
                    .findFirst()
                    .orElseThrow();
            assertThat(limited.problem(429).path("detail").asText()).contains("yendor.limits.requests-per-second");
            assertThat(limited.header("Retry-After")).isEqualTo("1");
            browser.withKey("the-long-key-of-bob").get(GAMES);
        }
    }
}

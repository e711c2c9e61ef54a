package dev.yendor.e2e.contests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Contest;
import dev.yendor.harness.Contest.Entrant;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** An entry's key plays its own games, and learns only by playing. */
class EntryKeyTest {
    private final Api api = Stack.shared().api();
    private final Contest contest = Contest.create(
            api,
            "{'name': 'fair', 'games': [{'game': 'amulet', 'count': 2, 'maxTurns': 60}, {'game': 'maze', 'count': 1, 'maxTurns': 9}]}");
    private final Entrant ann = contest.enter("ann");

    @Test
    void itGetsNoSeedHintStageForkOrLayer() {
        String amulet = ann.deal(0);
        String maze = ann.deal(2);
        ann.win(0);

        for (String path : List.of(
                amulet, maze, "/v1/rogue/games", "/v1/render/games", ann.path() + "/games/0", "/v1/contests/entry")) {
            assertThat(ann.api().get(path).toString()).as(path).doesNotContain("seed", "secret");
        }
        for (String path : List.of(
                maze + "/hint",
                maze + "/stage",
                maze + "/baselines",
                maze + "/frame?layer=depth",
                maze + "/frame?layer=labels",
                "/v1/render/jobs",
                contest.path(),
                contest.path() + "/leaderboard",
                contest.path() + "/bundle")) {
            ann.api().send("GET", path, null).problem(403);
        }
        for (String path : List.of(
                maze + "/forks",
                "/v1/adventure/worlds",
                "/v1/contests",
                contest.path() + "/close",
                ann.path() + "/key")) {
            ann.api().send("POST", path, "{}").problem(403);
        }
        ann.api().send("POST", "/v1/rogue/games", "{'mode': 'amulet'}").problem(403);
        ann.api().send("GET", maze + "/frame", null).expect(200);
    }

    @Test
    void norDoesAnAdminUntilTheContestHasClosed() {
        String maze = ann.deal(2);
        String owner = "owner=" + ann.owner();
        List<String> secrets = List.of("/hint?", "/stage?", "/baselines?", "/frame?layer=depth&");
        Api itself = Stack.shared()
                .direct("render-service")
                .with("Yendor-Owner", ann.owner())
                .with("Yendor-Role", "admin");

        secrets.forEach(route -> api.send("GET", maze + route + owner, null).problem(403));
        itself.send("POST", maze + "/forks", "{}").problem(403);
        assertThat(List.of(
                        api.get(maze + "?" + owner),
                        api.get("/v1/render/games?" + owner),
                        api.post(maze + "/resign?" + owner, null)))
                .allMatch(reply -> reply.findValue("seed") == null);

        contest.close();
        secrets.forEach(route -> api.send("GET", maze + route + owner, null).expect(200));
        assertThat(api.get(maze + "?" + owner).has("seed")).isTrue();
    }

    @Test
    void itGetsNothingOfAnotherEntry() {
        Entrant bob = contest.enter("bob");
        String bobs = bob.deal(0);

        ann.api().send("GET", bobs, null).problem(404);
        ann.api().send("GET", bobs + "?owner=" + bob.owner(), null).problem(403);
        ann.api().send("GET", bob.path() + "/games", null).problem(404);
        ann.api().send("GET", bob.path() + "/games/0", null).problem(404);
        ann.api().send("PUT", bob.path() + "/games/1", null).problem(404);
        api.withKey(ann.key().replace(ann.id(), bob.id()))
                .send("GET", bobs, null)
                .problem(401);
    }

    @Test
    void itsEventsAreItsOwnAndHaveNoSeed() throws IOException {
        Entrant bob = contest.enter("bob");
        try (var stream = new BufferedReader(
                new InputStreamReader(ann.api().open("/v1/events").body(), UTF_8))) {
            bob.win(0);
            Scratch.until("the other's win to pass through Kafka", 60, () -> contest.wins() == 1);
            ann.win(0);

            assertThat(stream.lines()
                            .filter(line -> line.startsWith("data:") && line.contains("yendor.game."))
                            .limit(3)
                            .toList())
                    .allSatisfy(event -> assertThat(event).contains(ann.id()).doesNotContain("seed", "stage"));
        }
    }

    @Test
    void aGameIsDealtOnceHoweverManyAskAtOnce() {
        List<CompletableFuture<String>> asked = IntStream.range(0, 8)
                .mapToObj(request -> CompletableFuture.supplyAsync(() -> ann.deal(1), task -> new Thread(task).start()))
                .toList();

        assertThat(asked.stream().map(CompletableFuture::join).distinct()).hasSize(1);
        assertThat(ann.api().get("/v1/rogue/games").path("items")).hasSize(1);
        ann.api().send("PUT", ann.path() + "/games/3", null).problem(404);
    }

    @Test
    void aWithdrawnKeyIsRefusedAtOnceAndItsReplacementPlaysOn() {
        String url = ann.deal(0);

        api.send("DELETE", ann.path() + "/key", null).expect(204);
        ann.api().send("GET", url, null).problem(401);

        api.withKey(api.post(ann.path() + "/key", null).path("key").asText()).get(url);
        ann.api().send("GET", url, null).problem(401);
    }

    @Test
    void theListOfEntriesTellsWhichKeyIsInForce() {
        String listed = contest.path() + "/entries?name="
                + ann.api().get("/v1/contests/entry").path("name").asText();
        JsonNode first = api.get(listed).at("/items/0/keyId");

        JsonNode second = api.post(ann.path() + "/key", null).path("keyId");
        assertThat(api.get(listed).at("/items/0/keyId")).isEqualTo(second).isNotEqualTo(first);

        api.send("DELETE", ann.path() + "/key", null).expect(204);
        assertThat(api.get(listed).at("/items/0").has("keyId")).isFalse();
    }

    @Test
    void afterTheCloseItOnlyReads() {
        String url = ann.deal(0);
        contest.close();

        assertThat(ann.api().get(url).path("status").asText()).isEqualTo("lost");
        ann.api().send("POST", url + "/commands", "{'commands': ['up']}").problem(409);
        ann.api().send("PUT", ann.path() + "/games/1", null).problem(409);
    }
}

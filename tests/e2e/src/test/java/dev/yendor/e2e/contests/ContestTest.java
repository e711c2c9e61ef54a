package dev.yendor.e2e.contests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Cli;
import dev.yendor.harness.Contest;
import dev.yendor.harness.Contest.Entrant;
import dev.yendor.harness.Reply;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A contest from its making to its verified bundle. */
class ContestTest {
    private final Api api = Stack.shared().api();

    @TempDir
    Path folder;

    @Test
    void theLiveBoardIsTheClosedOneAndItsBundleVerifies() {
        Contest contest = Contest.ofAmulets(api, 6);
        Entrant half = contest.enter("=1+1");
        Entrant whole = contest.enter("whole");
        assertThat(half.api().get(half.deal(5)).path("view"))
                .isEqualTo(whole.api().get(whole.deal(5)).path("view"));
        IntStream.range(0, 6).forEach(whole::win);
        IntStream.range(0, 3).forEach(half::win);
        Scratch.until("the wins to be counted", 60, () -> contest.wins() == 9);

        assertThat(contest.leaderboard().path("items"))
                .extracting(
                        row -> row.path("name").asText(),
                        row -> row.path("rank").asInt(),
                        row -> row.path("score").asDouble())
                .containsExactly(tuple("whole", 1, 1.0), tuple("=1+1", 2, 0.5));
        assertThat(half.api().get(half.path() + "/games").findValuesAsText("status"))
                .containsExactly("won", "won", "won", "new", "new", "playing");
        assertThat(api.get(contest.path() + "/comparison?a=" + half.id() + "&b=" + whole.id())
                        .path("difference")
                        .asDouble())
                .isEqualTo(-0.5);
        assertThat(api.get(contest.path()).has("secret")).isFalse();
        api.send("GET", contest.path() + "/bundle", null).problem(409);

        assertThat(contest.close().path("secret").asText()).hasSize(64);
        assertThat(api.send("GET", contest.path() + "/leaderboard?format=csv", null)
                        .text()
                        .lines()
                        .skip(2))
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("2,'=1+1," + half.id() + ",4,3,0.5,"),
                        row -> assertThat(row).contains(",oracle,,6,6,1,"),
                        row -> assertThat(row).contains(",random,,6,"));
        assertThat(contest.verify(folder).succeeded().out()).contains("10 games replayed");
        api.send("POST", contest.path() + "/entries", "{'name': 'late'}").problem(409);
    }

    @Test
    void theVerifierDealsEveryKindOfGameAsItsServiceDoes() {
        Contest contest = Contest.create(api, """
                {'name': 'mixed', 'games': [
                  {'game': 'Quest', 'options': {'levels': 1}, 'count': 1, 'maxTurns': 400},
                  {'game': 'adventure', 'options': {'minLength': 6, 'hidden': true, 'maxLength': 12}, 'count': 2, 'maxTurns': 50},
                  {'game': 'target', 'options': {'difficulty': 2}, 'count': 1, 'maxTurns': 5000}]}""");
        Entrant entrant = contest.enter("one step");
        for (int index = 0; index < 4; index++) {
            String url = entrant.deal(index);
            entrant.api()
                    .post(
                            url + "/commands",
                            Map.of(
                                    "commands", List.of(entrant.api().get(url).at("/legalCommands/0")),
                                    "note", "step " + index,
                                    "usage", Map.of("inputTokens", 100, "outputTokens", 10)));
        }
        entrant.api()
                .send("PUT", "/v1/contests/entry/agent", "{'agent': {'model': 'mine'}}")
                .expect(204);
        assertThat(api.get(contest.path() + "/entries")
                        .at("/items/0/agent/model")
                        .asText())
                .isEqualTo("mine");
        assertThat(api.get(entrant.path() + "/games/2/history")
                        .at("/items/0/note")
                        .asText())
                .isEqualTo("step 2");
        assertThat(api.get(entrant.path() + "/games/1?turn=0").at("/state/entered"))
                .hasSize(1);
        assertThat(api.send("GET", entrant.path() + "/games/3/frame?width=32&height=24", null)
                        .expect(200)
                        .header("Content-Type"))
                .isEqualTo("image/png");

        JsonNode sets = contest.close().path("games");
        assertThat(sets.at("/0/options/generatorVersion").asInt()).isOne();
        assertThat(sets.at("/2/maxTurns").asInt()).as("the task's own limit").isEqualTo(80);
        assertThat(contest.leaderboard().at("/baselines/0/kinds"))
                .extracting(
                        kind -> kind.path("game").asText(),
                        kind -> kind.path("score").asDouble())
                .containsExactly(tuple("quest", 1.0), tuple("adventure", 1.0), tuple("target", 1.0));
        contest.verify(folder).succeeded();
        assertThat(folder.resolve("bundle.jsonl"))
                .content()
                .contains("\"model\":\"mine\"", "\"note\":\"step 3\"", "\"inputTokens\":100");
    }

    @Test
    void aLostGameEarnsProgressWhichNobodyLearnsBeforeTheClose() {
        Contest contest = Contest.ofAmulets(api, 1);
        Entrant near = contest.enter("near");
        Entrant idle = contest.enter("idle");
        String url = near.deal(0);
        List<String> way = near.wayToTheAmulet(url);
        near.api().post(url + "/commands", Map.of("commands", way.subList(1, way.size())));
        near.api().post(url + "/resign", null);
        String comparison = contest.path() + "/comparison?by=progress&a=" + near.id() + "&b=" + idle.id();

        assertThat(List.of(contest.leaderboard(), near.api().get(near.path() + "/games")))
                .allMatch(reply -> reply.findValue("progress") == null);
        api.send("GET", comparison, null).problem(422);
        contest.close();

        double progress = 1 - 1.0 / way.size();
        assertThat(near.api()
                        .get(near.path() + "/games")
                        .at("/items/0/progress")
                        .asDouble())
                .isCloseTo(progress, within(1e-8));
        assertThat(contest.leaderboard().at("/items/0/progress").asDouble()).isCloseTo(progress, within(1e-8));
        assertThat(api.get(comparison).path("difference").asDouble()).isCloseTo(progress, within(1e-8));
    }

    @Test
    void noTwoRowsOfALeaderboardShareAName() {
        Contest contest = Contest.ofAmulets(api, 1);
        contest.enter("Ann");

        api.send("POST", contest.path() + "/entries", "{'name': 'ann '}").problem(409);
        api.send("POST", contest.path() + "/entries", "{'name': 'Oracle'}").problem(422);
    }

    @Test
    void aMoveThatRacesTheCloseIsInTheResultIfAndOnlyIfItWasAcknowledged() {
        Contest contest = Contest.ofAmulets(api, 24);
        Entrant entrant = contest.enter("racer");
        List<String> urls = IntStream.range(0, 24).mapToObj(entrant::deal).toList();
        List<List<String>> ways = urls.stream().map(entrant::wayToTheAmulet).toList();
        var acknowledged = new AtomicInteger();
        CompletableFuture<Void> play =
                CompletableFuture.runAsync(() -> IntStream.range(0, 24).forEach(index -> {
                    Reply reply = entrant.api()
                            .send("POST", urls.get(index) + "/commands", Map.of("commands", ways.get(index)));
                    acknowledged.addAndGet(reply.expect(200, 409).status() == 200 ? 1 : 0);
                }));
        Scratch.until("the first win", 60, () -> acknowledged.get() > 0);

        contest.close();
        play.join();

        assertThat(contest.wins()).isEqualTo(acknowledged.get());
        assertThat(entrant.api().get("/v1/rogue/games?status=playing").path("items"))
                .isEmpty();
    }

    @Test
    void aDeadlineClosesTheContest() {
        Contest contest = Contest.create(
                api,
                "{'name': 'quick', 'suite': 'smoke-1', 'deadline': '%s'}"
                        .formatted(Instant.now().plusSeconds(3)));

        Scratch.until(
                "the deadline",
                60,
                () -> api.get(contest.path()).path("status").asText().equals("closed"));

        JsonNode closed = api.get(contest.path());
        assertThat(Instant.parse(closed.path("closedAt").asText()))
                .isAfterOrEqualTo(Instant.parse(closed.path("deadline").asText()));
    }

    @Test
    void deletingAContestDeletesItsEntriesGames() {
        Contest contest = Contest.ofAmulets(api, 1);
        Entrant entrant = contest.enter("gone");
        String url = entrant.deal(0) + "?owner=" + entrant.owner();
        api.get(url);

        api.send("DELETE", contest.path(), null).expect(204);

        api.send("GET", contest.path(), null).problem(404);
        Scratch.until("the game to go", 60, () -> api.send("GET", url, null).status() == 404);
    }

    @Test
    void theCommandLineRunsAContestByItsName() {
        Stack stack = Stack.shared();
        stack.cli(folder, "contest", "create", "spring cup", "--games", "amulet, 2, 30")
                .succeeded();
        String key = stack.cli(folder, "contest", "enter", "spring cup", "ann")
                .succeeded()
                .out()
                .strip();
        String games = api.withKey(key).get("/v1/contests/entry").path("games").asText();
        new Entrant(api.withKey(key), "", "", key, games.replace("/games", "")).win(1);

        assertThat(stack.cli(folder, "contest", "close", "spring cup", "-o", "cup.jsonl")
                        .succeeded()
                        .out())
                .containsPattern("1 +ann +1 +1 +0.500");
        Cli other = stack.cli(folder, "verify", "cup.jsonl", "--commitment", "00");
        assertThat(other.status()).isOne();
        assertThat(other.err()).contains("holds together, but its commitment is");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'suite': 'hard-9'                                                                       | suite                      | smoke-1, text-1, vision-1
            'games': []                                                                             | suite                      | exactly one
            'suite': 'smoke-1', 'deadline': 'tomorrow'                                              | deadline                   | with its zone
            'suite': 'smoke-1', 'deadline': '2001-01-01T00:00Z'                                     | deadline                   | in the future
            'games': [{'game': 'walker', 'count': 1, 'maxTurns': 9}]                                | games[0].game              | amulet
            'games': [{'game': 'quest', 'count': 1}]                                                | games[0].maxTurns          | required
            'games': [{'game': 'quest', 'count': 0, 'maxTurns': 9}]                                 | games[0].count             | from 1
            'games': [{'game': 'quest', 'count': 10001, 'maxTurns': 9}]                             | ""                         | yendor.contests.games
            'games': [{'game': 'quest', 'options': {'levels': 11}, 'count': 1, 'maxTurns': 9}]      | games[0].options.levels    | 1 to 10
            'games': [{'game': 'quest', 'options': {'seed': 1}, 'count': 1, 'maxTurns': 9}]         | games[0].options.seed      | not an option
            'games': [{'game': 'quest', 'options': {'hidden': true}, 'count': 1, 'maxTurns': 9}]    | games[0].options.hidden    | levels
            'games': [{'game': 'adventure', 'options': {'decoys': 99}, 'count': 1, 'maxTurns': 9}]  | games[0].options.decoys    | 0 to 10
            """)
    void aBadRequestIsRefusedByItsField(String fields, String field, String words) {
        JsonNode fault = api.send("POST", "/v1/contests", "{'name': 'bad', " + fields + "}")
                .problem(422)
                .at("/errors/0");

        assertThat(fault.path("field").asText()).isEqualTo(field);
        assertThat(fault.path("message").asText()).contains(words);
    }
}

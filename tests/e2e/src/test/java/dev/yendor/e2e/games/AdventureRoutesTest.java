package dev.yendor.e2e.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Stack;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdventureRoutesTest {
    private static final String BASE = "/v1/adventure";
    private static final String WORLD =
            "{'rooms': ['AYZ','','','','','','','','',''], 'recipes': ['YZJ'], 'capacity': 2}";

    private final Api api = Stack.shared().api();

    @Test
    void theJudgeGivesReasonsAndABatchKeepsBadCasesApart() {
        String winning = "{'world': " + WORLD + ", 'commands': ['G9', 'take y', 'PZ', 'CZY', 'G9']}";

        JsonNode judgement = api.post(BASE + "/judgements", winning);
        JsonNode results = api.post(
                        BASE + "/judgements/batch",
                        "{'cases': [{'world': " + WORLD + ", 'commands': ['G11']}, " + winning + ", {}]}")
                .get("results");

        assertThat(judgement.get("wonAtTurn").asInt()).isEqualTo(5);
        assertThat(judgement.at("/steps/0/reason").asText()).contains("needs its key");
        assertThat(results.at("/0/error/errors/0/field").asText()).isEqualTo("commands[0]");
        assertThat(results.at("/1/won").asBoolean()).isTrue();
        assertThat(results.at("/2/error/code").asText()).isEqualTo("missing-field");
    }

    @Test
    void aGeneratedGameIsTheGeneratorsWorldAndIsWonInItsOptimum() {
        JsonNode made = api.post(BASE + "/worlds", "{'seed': 7}");
        JsonNode game = api.post(BASE + "/games", "{'generate': {'seed': 7}}");
        JsonNode solution = api.post(BASE + "/solutions", Map.of("world", made.get("world")));

        JsonNode won = api.post(
                BASE + "/games/" + game.get("id").asText() + "/commands", Map.of("commands", solution.get("commands")));

        assertThat(game.at("/state/rooms")).isEqualTo(made.at("/world/rooms"));
        assertThat(List.of(won.at("/score/turns"), won.at("/score/optimal"))).containsOnly(made.get("optimal"));
    }

    @Test
    void playGoesOnAfterAWinUntilTheLastTurnAndStaysWon() {
        String game = api.send("POST", BASE + "/games", "{'world': " + WORLD + ", 'maxTurns': 7}")
                .expect(201)
                .header("Location");

        JsonNode after =
                api.post(game + "/commands", "{'commands': ['PY', 'PZ', 'CYZ', 'PA', 'G9', 'G0', 'DJ', 'DA']}");

        assertThat(after.get("steps")).hasSize(7);
        assertThat(after.get("status").asText()).isEqualTo("won");
        assertThat(after.get("score")).hasToString("{\"turns\":5,\"optimal\":4}");
        api.send("POST", game + "/commands", "{'commands': ['DA']}").problem(409);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /games     | {}                                                  | world
            /games     | {'generate': {'capacity': 0}}                       | generate.capacity
            /games     | {'generate': {}, 'maxTurns': 0}                     | maxTurns
            /solutions | {'world': {'rooms': ['J'], 'capacity': 1}}          | world.rooms
            /worlds    | {'generatorVersion': 2}                             | generatorVersion
            """)
    void aRefusalNamesItsField(String route, String body, String field) {
        assertThat(api.send("POST", BASE + route, body)
                        .problem(422)
                        .at("/errors/0/field")
                        .asText())
                .isEqualTo(field);
    }

    @Test
    void aBatchMayHaveTenThousandCasesAndNoMore() {
        assertThat(api.post(BASE + "/judgements/batch", Map.of("cases", Collections.nCopies(10_000, Map.of())))
                        .get("results"))
                .hasSize(10_000);
        assertThat(api.send("POST", BASE + "/judgements/batch", Map.of("cases", Collections.nCopies(10_001, Map.of())))
                        .problem(422)
                        .get("detail")
                        .asText())
                .contains("yendor.limits.cases");
    }
}

package dev.yendor.e2e.intcode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Stack;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class MachineRoutesTest {
    private static final String MACHINES = "/v1/intcode/machines";

    private final Api api = Stack.shared().api();

    private String runningTotal() {
        return api.send("POST", MACHINES, "{'program': '3,20,1,20,21,21,4,21,1105,1,0', 'input': [5]}")
                .expect(201)
                .header("Location");
    }

    @Test
    void aMachineAndItsForkGoTheirOwnWays() {
        String machine = runningTotal();
        String fork = api.send("POST", machine + "/forks", null).expect(201).header("Location");
        JsonNode resumed = api.post(machine + "/resume", "{'input': [1, 2]}");
        assertThat(resumed.path("output")).hasToString("[6,8]");
        assertThat(resumed.path("steps").asInt()).isEqualTo(12);

        api.send("DELETE", machine, null).expect(204);
        api.send("GET", machine, null).problem(404);
        assertThat(api.post(fork + "/resume", "{'input': [10]}").path("output")).hasToString("[15]");
        assertThat(machine).endsWith(api.get(fork).path("forkedFrom").asText());
        assertThat(api.get(MACHINES + "?status=needsInput&limit=1000").findValuesAsText("id"))
                .contains(api.get(fork).path("id").asText());
    }

    @Test
    void aDebuggerCanBreakWatchStepAndLookInside() {
        String machine = runningTotal();
        assertThat(api.post(machine + "/resume", "{'input': [2], 'watches': [21]}")
                        .path("watched")
                        .asInt())
                .isEqualTo(21);
        assertThat(api.post(machine + "/resume", "{'breakpoints': [6]}")
                        .path("status")
                        .asText())
                .isEqualTo("breakpoint");
        assertThat(api.post(machine + "/resume", "{'breakpoints': [6], 'maxSteps': 1}")
                        .path("output"))
                .hasToString("[7]");
        assertThat(api.get(machine + "/memory?from=20&count=3").path("values")).hasToString("[2,7,0]");
        JsonNode listing = api.get(machine + "/disassembly");
        assertThat(listing.path("instructionPointer").asInt()).isEqualTo(8);
        assertThat(listing.at("/lines/3")).hasToString("{\"address\":8,\"size\":3,\"text\":\"jnz 1, L0\"}");
    }

    @Test
    void aRepeatedResumeGivesItsFirstReplyAndChangesNothing() {
        String machine = runningTotal();
        Api keyed = api.with("Idempotency-Key", "once");
        JsonNode first = keyed.post(machine + "/resume", "{'input': [1], 'peek': [21], 'numbersAsStrings': true}");
        assertThat(keyed.post(machine + "/resume", "{'input': [1], 'peek': [21], 'numbersAsStrings': true}"))
                .isEqualTo(first);
        assertThat(api.get(machine).path("steps").asInt()).isEqualTo(8);
    }

    @Test
    void resumesAtOnceTakeTurns() {
        String machine = runningTotal();
        List<CompletableFuture<Integer>> totals = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> api.post(machine + "/resume", "{'input': [1]}")
                                .at("/output/0")
                                .asInt(),
                        task -> new Thread(task).start()))
                .limit(8)
                .toList();
        assertThat(totals).map(CompletableFuture::join).containsExactlyInAnyOrder(6, 7, 8, 9, 10, 11, 12, 13);
    }

    @Test
    @Timeout(60)
    void aMachineAnnouncesItsStartAndItsHaltAndThenTakesNoMore() throws IOException {
        String id = api.post(MACHINES, "{'program': '3,0,99'}").path("id").asText();
        api.post(MACHINES + "/" + id + "/resume", "{'input': [1]}");
        api.send("POST", MACHINES + "/" + id + "/resume", null).problem(409);
        try (var events = new BufferedReader(
                new InputStreamReader(api.open("/v1/events?subject=" + id).body(), UTF_8))) {
            assertThat(events.lines().filter(line -> line.startsWith("data:")).limit(2))
                    .satisfiesExactly(
                            first -> assertThat(first).contains("yendor.machine.created"),
                            second -> assertThat(second).contains("yendor.machine.halted"));
        }
    }
}

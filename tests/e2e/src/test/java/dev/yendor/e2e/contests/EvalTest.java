package dev.yendor.e2e.contests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import dev.yendor.harness.Api;
import dev.yendor.harness.Cli;
import dev.yendor.harness.Contest;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code yendor eval}, against a stand-in for a model's server. */
class EvalTest {
    private static final String KEY = "sk-never-written-down";

    private final List<JsonNode> calls = new CopyOnWriteArrayList<>();
    private volatile Function<JsonNode, String> model;
    private HttpServer server;

    @TempDir
    Path folder;

    /** A model that gives null is refused with 401. */
    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/v1/chat/completions", exchange -> {
            JsonNode request = Api.JSON.readTree(exchange.getRequestBody());
            calls.add(request);
            String text = model.apply(request);
            exchange.sendResponseHeaders(text == null ? 401 : 200, 0);
            Api.JSON.writeValue(
                    exchange.getResponseBody(),
                    text == null
                            ? Map.of("error", Map.of("message", "no such key: " + KEY))
                            : Map.of(
                                    "choices",
                                            List.of(Map.of(
                                                    "finish_reason",
                                                    "stop",
                                                    "message",
                                                    Map.of("role", "assistant", "content", text))),
                                    "usage", Map.of("prompt_tokens", 100, "completion_tokens", 10)));
            exchange.close();
        });
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private ProcessBuilder eval(String options) {
        String line = "eval -o run --parallel 1 --base-url http://127.0.0.1:"
                + server.getAddress().getPort() + "/v1 " + options;
        return Cli.command(
                folder, Map.of("YENDOR_URL", Stack.shared().api().url(), "OPENAI_API_KEY", KEY), line.split(" "));
    }

    private static String promptOf(JsonNode request) {
        JsonNode content = request.at("/messages/0/content");
        return content.isTextual() ? content.asText() : content.at("/0/text").asText();
    }

    /** Reads the board out of the prompt. */
    private static List<String> wayToTheAmulet(JsonNode request) {
        String board = promptOf(request)
                .lines()
                .filter(line -> line.matches("[.@\"]{16}"))
                .collect(Collectors.joining());
        int across = board.indexOf('"') % 16 - board.indexOf('@') % 16;
        int down = board.indexOf('"') / 16 - board.indexOf('@') / 16;
        return Stream.concat(
                        Collections.nCopies(Math.abs(across), across < 0 ? "LEFT" : "RIGHT").stream(),
                        Collections.nCopies(Math.abs(down), down < 0 ? "UP" : "DOWN").stream())
                .toList();
    }

    private JsonNode summary() throws IOException {
        return Api.JSON.readTree(folder.resolve("run/summary.json").toFile());
    }

    @Test
    void modelsAreToldWhatWentWrongAndRankedWithWhatTheySpent() throws IOException {
        model = request -> {
            String prompt = promptOf(request);
            if (request.path("model").asText().equals("mute")) {
                return "<script>alert(1)</script>";
            }
            if (request.at("/messages/0/content").isArray()) {
                return "COMMANDS: turn left wait";
            }
            return prompt.contains("'fly' is not a command") && prompt.contains("Your notes: no wings")
                    ? "**COMMANDS:** " + String.join(" ", wayToTheAmulet(request))
                    : "NOTES: no wings\nCOMMANDS: fly";
        };

        Cli run = Cli.run(eval(
                        "--model walker --model mute --games amulet,2,40 --games maze,1,4 --max-calls 3 --price 1,2"))
                .succeeded();

        assertThat(run.err()).contains("at most 18 calls");
        assertThat(summary().path("entries"))
                .extracting(row -> Stream.of("model", "played", "won", "calls", "inputTokens", "cost")
                        .map(field -> row.path(field).asDouble(-1))
                        .toList())
                .containsExactly(
                        List.of(-1.0, 3.0, 2.0, 6.0, 600.0, 0.00072), List.of(-1.0, 3.0, 0.0, 9.0, 900.0, 0.00108));
        assertThat(calls)
                .map(EvalTest::promptOf)
                .anyMatch(prompt -> prompt.contains("What your last reply did: turn-left, wait"))
                .anyMatch(prompt -> prompt.contains("had no line that begins COMMANDS:"));
        assertThat(folder.resolve("run/report.html"))
                .content()
                .contains("&lt;script&gt;", "data:image/jpeg", "walker less mute")
                .doesNotContain("<script");
        assertThat(folder.resolve("run/bundle.jsonl")).content().contains("\"inputTokens\":200", "\"prompt\":\"1\"");
        Cli.run(folder, Map.of(), "verify", "run/bundle.jsonl").succeeded();
    }

    @Test
    @Tag("external")
    void anEntrysRunSurvivesARefusalAKillAndItsBudgetAndPaysTwiceOnlyForTheCallInFlight() throws Exception {
        Contest contest = Contest.ofAmulets(Stack.shared().api(), 3);
        String options =
                "--model m --price 10000,0 --key " + contest.enter("guest").key();
        model = request -> null;
        Cli refused = Cli.run(eval(options));
        assertThat(refused.status()).isOne();
        assertThat(refused.err()).contains("no such key", "no game is lost").doesNotContain(KEY);

        var doomed = new CompletableFuture<Process>();
        model = request -> {
            if (calls.size() == 3) {
                doomed.join().destroyForcibly().onExit().join();
            }
            return "COMMANDS: " + String.join(",", wayToTheAmulet(request));
        };
        doomed.complete(eval(options)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start());
        doomed.join().waitFor();
        assertThat(Cli.run(eval(options + " --max-cost 2")).err()).contains("reaches --max-cost");
        Cli.run(eval(options)).succeeded();

        assertThat(calls)
                .as("one refused, one in flight, and one for each game")
                .hasSize(5);
        assertThat(summary().at("/entries/0/score").asDouble()).isOne();
        assertThat(summary().at("/entries/0/calls").asInt()).isEqualTo(3);
        try (Stream<Path> files = Files.list(folder.resolve("run"))) {
            assertThat(files).allSatisfy(file -> assertThat(file).content().doesNotContain(KEY, "entry_"));
        }
    }
}

package dev.yendor.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.contracts.service.Service;
import dev.yendor.harness.Api;
import dev.yendor.harness.Reply;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Scanner;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ProxyTest {
    private static final String WALKER = "{\"mode\": \"walker\", \"map\": \"p#\"}";

    private final Stack stack = Stack.shared();
    private final Api api = stack.api();

    private HttpResponse<String> postOfUnknownLength(String body) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create(api.url() + "/v1/rogue/games"))
                .version(HttpClient.Version.HTTP_2)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body.getBytes(UTF_8))))
                .build();
        return HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
    }

    private String raw(String head) throws IOException {
        try (var socket = new Socket("127.0.0.1", URI.create(api.url()).getPort())) {
            socket.setSoTimeout(30_000);
            socket.getOutputStream().write((head.replace("\n", "\r\n") + "\r\n\r\n").getBytes(UTF_8));
            return new Scanner(socket.getInputStream(), UTF_8).useDelimiter("}").next();
        }
    }

    @Test
    void aBodyOfUnknownLengthArrivesWholeEvenFromAClientThatPrefersHttp2() throws Exception {
        assertThat(postOfUnknownLength(WALKER).body()).contains("p#");
    }

    @Test
    void aJsonBodyMayReachItsLimitButNotPassIt() throws Exception {
        String full = WALKER + " ".repeat((16 << 20) - WALKER.length());
        api.send("POST", "/v1/rogue/games", full.getBytes(UTF_8)).expect(201);
        assertThat(postOfUnknownLength(full + " ").body()).contains("413", "yendor.limits.json-bytes");
    }

    @Test
    void aBodyThatIsTooLargeIsRefusedBeforeItIsSent() throws IOException {
        assertThat(raw(
                        "POST /v1/render/scenes HTTP/1.1\nHost: localhost\nContent-Type: application/zip\nContent-Length: "
                                + ((64 << 20) + 1)))
                .contains("413", "yendor.limits.upload-bytes");
    }

    @Test
    void aForeignHostAndABrokenUrlGetProblemDocuments() throws IOException {
        assertThat(raw("GET /v1/render/jobs HTTP/1.1\nHost: elsewhere.example")).contains("403", "foreign-host");
        assertThat(raw("GET /v1/render/jobs?tag=%zz HTTP/1.1\nHost: localhost")).contains("400", "malformed-url");
    }

    @Test
    @Tag("external")
    void aServiceThatHangsTimesOutOnItsOwnRoutesOnly() {
        stack.whileFrozen("adventure-service", () -> {
            CompletableFuture<Reply> stuck =
                    CompletableFuture.supplyAsync(() -> api.send("GET", "/v1/adventure/games", null));
            api.get("/v1/rogue/games");
            assertThat(stuck.join().problem(504).path("detail").asText()).contains("stopped answering");
        });
        api.get("/v1/adventure/games");
    }

    @Test
    void theStatisticsCountWhatWasDone() {
        JsonNode before = api.get("/v1/stats");
        api.post("/v1/rogue/games", WALKER);
        api.post("/v1/intcode/runs", "{'program': '104,1,99'}");
        api.post("/v1/intcode/assemblies", "{'source': 'hlt'}");
        JsonNode after = api.get("/v1/stats");
        assertThat(after.at("/intcode/runs").asLong()
                        - before.at("/intcode/runs").asLong())
                .isEqualTo(1);
        assertThat(after.at("/games/created").asLong()
                        - before.at("/games/created").asLong())
                .isEqualTo(1);
        assertThat(after.at("/intcode/steps").asLong()
                        - before.at("/intcode/steps").asLong())
                .isEqualTo(2);
        assertThat(after.path("services").findValuesAsText("up"))
                .hasSize(1 + Service.values().length)
                .containsOnly("true");
        Scratch.until(
                "every part to be up",
                60,
                () -> Set.copyOf(api.get("/v1/stats").path("parts").findValuesAsText("state"))
                        .equals(Set.of("up")));
    }
}

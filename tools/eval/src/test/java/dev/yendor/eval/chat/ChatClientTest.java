package dev.yendor.eval.chat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpServer;
import dev.yendor.command.FailedException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ChatClientTest {
    private static final String KEY = "sk-0123456789";
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String COMPLETION = """
            {"id": "1", "object": "chat.completion", "created": 0, "model": "m", "timings": {},
             "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": null, "reasoning_content": "Hm"}}],
             "usage": {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}}""";

    /** A status of 0 is never answered. */
    private final Queue<Map.Entry<Integer, String>> replies = new ConcurrentLinkedQueue<>();

    private final List<JsonNode> requests = new CopyOnWriteArrayList<>();
    private final List<String> waits = new ArrayList<>();
    private HttpServer server;
    private volatile String heading;

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.add(JSON.readTree(exchange.getRequestBody()));
            heading = exchange.getRequestURI() + " "
                    + exchange.getRequestHeaders().get("Authorization") + " "
                    + exchange.getRequestHeaders().get("Upgrade");
            Map.Entry<Integer, String> reply = replies.remove();
            if (reply.getKey() > 0) {
                exchange.sendResponseHeaders(reply.getKey(), 0);
                exchange.getResponseBody().write(reply.getValue().getBytes(UTF_8));
                exchange.close();
            }
        });
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private ChatClient.Reply ask(byte[] png, Duration timeout, Duration patience) throws InterruptedException {
        var endpoint = new ChatClient.Endpoint(
                "http://127.0.0.1:" + server.getAddress().getPort() + "/v1", KEY, timeout, patience);
        return new ChatClient(endpoint, "m", Map.of("temperature", 0))
                .ask("Look.", png, new CountDownLatch(1), waits::add);
    }

    @Test
    void aRequestIsAChatCompletionWithItsPictureAsADataUrl() throws Exception {
        replies.add(Map.entry(200, COMPLETION));

        assertThat(ask(new byte[] {1, 2, 3}, Duration.ofMinutes(1), Duration.ZERO))
                .isEqualTo(new ChatClient.Reply("", "Hm", true, 100, 10));
        assertThat(heading).isEqualTo("/v1/chat/completions [Bearer " + KEY + "] null");
        assertThat(requests).containsExactly(JSON.readTree("""
                {"model": "m", "temperature": 0, "stream": false, "messages": [{"role": "user", "content": [
                  {"type": "text", "text": "Look."},
                  {"type": "image_url", "image_url": {"url": "data:image/png;base64,AQID", "detail": "auto"}}]}]}"""));
    }

    @Test
    void faultsThatPassAreWaitedOut() throws InterruptedException {
        replies.addAll(List.of(
                Map.entry(429, "{}"),
                Map.entry(503, "Loading model"),
                Map.entry(200, "{\"choices\": []}"),
                Map.entry(200, COMPLETION)));

        assertThat(ask(null, Duration.ofMinutes(1), Duration.ofMinutes(1)).inputTokens())
                .isEqualTo(100);
        assertThat(String.join("\n", waits))
                .contains("answered 429", "answered 503: Loading model", "gave no completion");
    }

    @Test
    void soIsATimeOutUntilThePatienceEnds() {
        replies.addAll(Collections.nCopies(20, Map.entry(0, "")));

        assertThatThrownBy(() -> ask(null, Duration.ofMillis(100), Duration.ofMillis(300)))
                .hasMessageContaining("did not answer in time");
        assertThat(waits).isNotEmpty();
    }

    @Test
    void aRefusalStopsAtOnceAndSaysWhyWithoutTheKey() {
        replies.add(Map.entry(401, "{\"error\": {\"message\": \"no such key: " + KEY + "\"}}"));

        assertThatThrownBy(() -> ask(null, Duration.ofMinutes(1), Duration.ofMinutes(1)))
                .isInstanceOf(FailedException.class)
                .hasMessageContaining("no such key: [key]")
                .hasNoCause();
        assertThat(waits).isEmpty();
    }
}

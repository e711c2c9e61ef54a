package dev.yendor.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.cli.client.Gateway;
import dev.yendor.command.FailedException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;

/**
 * Carries each line of JSON-RPC to the gateway's {@code /mcp}, with the headers that HTTP adds, and its answer back.
 * That server keeps no session and sends nothing unasked, so there is nothing else to carry.
 */
final class StdioBridge {
    private static final int MOST_IN_FLIGHT = 16;
    private static final int PARSE_ERROR = -32700;
    private static final int INTERNAL_ERROR = -32603;

    private final Gateway gateway;
    private final PrintStream out;
    private final Semaphore slots = new Semaphore(MOST_IN_FLIGHT);

    StdioBridge(Gateway gateway, PrintStream out) {
        this.gateway = gateway;
        this.out = out;
    }

    /** Returns when input has ended and every request has been answered. */
    void serve(InputStream in) throws IOException, InterruptedException {
        var lines = new BufferedReader(new InputStreamReader(in, UTF_8));
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            String message = line;
            if (!message.isBlank()) {
                slots.acquire();
                new Thread(() -> {
                            try {
                                relay(message);
                            } finally {
                                slots.release();
                            }
                        })
                        .start();
            }
        }
        slots.acquire(MOST_IN_FLIGHT);
    }

    private void relay(String line) {
        JsonNode message;
        try {
            message = Gateway.JSON.readTree(line);
        } catch (JsonProcessingException e) {
            send(error(NullNode.instance, PARSE_ERROR, "The line is not JSON."));
            return;
        }
        JsonNode answer;
        try {
            answer = gateway.postOnce("/mcp", headers(message), line.getBytes(UTF_8));
        } catch (IOException | FailedException e) {
            answer = Gateway.JSON.createObjectNode().put("detail", e.getMessage());
        } catch (InterruptedException e) {
            return;
        }
        if (answer.has("jsonrpc")) {
            send(answer);
        } else if (message.has("id") && message.has("method")) {
            send(error(message.path("id"), INTERNAL_ERROR, answer.path("detail").asText("The server gave no answer.")));
        }
    }

    /** The stateless revision repeats these parts of a message in its headers. */
    private static Map<String, String> headers(JsonNode message) {
        Map<String, String> headers = new HashMap<>(Map.of(
                "Accept", "application/json, text/event-stream",
                "Mcp-Method", message.path("method").asText(),
                "Mcp-Name", message.at("/params/name").asText(),
                "MCP-Protocol-Version",
                        message.at("/params/_meta/io.modelcontextprotocol~1protocolVersion")
                                .asText()));
        headers.values().removeIf(value -> !value.matches("[ -~]{1,200}"));
        return headers;
    }

    private static JsonNode error(JsonNode id, int code, String text) {
        ObjectNode answer =
                Gateway.JSON.createObjectNode().put("jsonrpc", "2.0").set("id", id);
        answer.putObject("error").put("code", code).put("message", text);
        return answer;
    }

    private synchronized void send(JsonNode answer) {
        out.writeBytes((answer + "\n").getBytes(UTF_8));
        out.flush();
    }
}

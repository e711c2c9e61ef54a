package dev.yendor.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpHeaders;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A whole HTTP reply. */
public record Reply(String request, int status, HttpHeaders headers, byte[] body) {

    /** This reply, if it has one of the statuses. */
    public Reply expect(int... statuses) {
        if (IntStream.of(statuses).noneMatch(wanted -> wanted == status)) {
            throw new AssertionError(
                    request + " gave " + status + ", not " + Arrays.toString(statuses) + ": " + text());
        }
        return this;
    }

    /** The problem document that this reply must be. */
    public JsonNode problem(int wanted) {
        if (!expect(wanted).header("Content-Type").startsWith("application/problem+json")
                || json().path("code").asText().isEmpty()) {
            throw new AssertionError(request + " gave no problem document: " + text());
        }
        return json();
    }

    public JsonNode json() {
        return Scratch.call(() -> Api.JSON.readTree(body));
    }

    public String text() {
        return new String(body, UTF_8);
    }

    /** The header's first value, or the empty string. */
    public String header(String name) {
        return headers.firstValue(name).orElse("");
    }
}

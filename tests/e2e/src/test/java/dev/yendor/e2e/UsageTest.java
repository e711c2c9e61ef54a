package dev.yendor.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Scratch;
import java.util.Comparator;
import org.junit.jupiter.api.Test;

/** The owner {@code intern} has limits of its own, and no other test uses it. */
@OnKeyedStack
class UsageTest {
    private final Api intern = KeyedStack.as("intern");
    private final Api root = KeyedStack.as("root");

    private static JsonNode row(JsonNode usage, String owner, String resource) {
        return usage.path("items")
                .valueStream()
                .filter(row -> row.path("owner").asText().equals(owner)
                        && row.path("resource").asText().equals(resource))
                .max(Comparator.comparing(row -> row.path("used").asDouble()))
                .orElseThrow();
    }

    @Test
    void anOwnersOwnLimitsHoldAndWhatItHasDrawnOutlivesItsJobs() {
        var farm = new Farm(intern);
        String scene = farm.scene(Farm.HALL);
        String job = farm.random(scene, 20, 32, 24);
        farm.succeeded(job);
        long stored = intern.get(job).path("bytes").asLong();
        intern.post("/v1/rogue/games", "{'mode': 'amulet'}");

        assertThat(intern.send("POST", "/v1/rogue/games", "{'mode': 'amulet'}")
                        .problem(422)
                        .path("detail")
                        .asText())
                .contains("at most 1 games");
        assertThat(intern.with("Content-Type", "text/plain")
                        .send(
                                "POST",
                                Farm.SCENES,
                                Farm.HALL.replace("F 60", "F 61").getBytes(UTF_8))
                        .problem(422)
                        .path("code")
                        .asText())
                .isEqualTo("too-many-scenes");
        assertThat(intern.send(
                                "POST",
                                Farm.JOBS,
                                "{'shots': [{'scene': '" + scene + "'}], 'width': 200, 'height': 200, 'format': 'bmp'}")
                        .problem(422)
                        .path("detail")
                        .asText())
                .contains("at least 120054 bytes", (102_400 - stored) + " left of 102400");

        JsonNode everyone = root.get("/v1/usage?owner=*");
        assertThat(row(everyone, "intern", "stored-frame-bytes"))
                .hasToString(
                        "{\"owner\":\"intern\",\"service\":\"render\",\"resource\":\"stored-frame-bytes\",\"used\":"
                                + stored + ",\"limit\":102400}");
        assertThat(row(everyone, "intern", "games").path("service").asText()).isEqualTo("rogue");
        assertThat(row(everyone, "local", "stored-frame-bytes").path("limit").asLong())
                .isEqualTo(200L << 30);
        assertThat(row(everyone, "local", "frames").path("used").asInt())
                .as("of the released data")
                .isGreaterThanOrEqualTo(6);
        assertThat(everyone.findValuesAsText("owner")).noneMatch(owner -> owner.startsWith("guests-"));
        Scratch.until(
                "the owner's gauge",
                30,
                () -> KeyedStack.get()
                        .direct("render-service")
                        .send("GET", "/q/metrics", null)
                        .text()
                        .contains("yendor_owner_frames{owner=\"intern\"} 20.0"));

        intern.send("DELETE", job, null).expect(204);
        JsonNode own = intern.get("/v1/usage");
        assertThat(own.findValuesAsText("owner")).containsOnly("intern");
        assertThat(own.findValuesAsText("resource"))
                .contains("contests", "entry-games", "machine-bytes", "reply-bytes", "scenes", "unfinished-jobs");
        assertThat(row(own, "intern", "stored-frame-bytes").path("used").asLong())
                .isZero();
        assertThat(row(own, "intern", "frames").path("used").asInt()).isEqualTo(20);
        assertThat(row(own, "intern", "render-seconds").path("used").asDouble()).isPositive();
        assertThat(KeyedStack.get()
                        .cli(Scratch.project(), "usage", "--owner", "intern", "--key", KeyedStack.keyOf("root"))
                        .succeeded()
                        .out())
                .containsPattern("intern +scenes +render +1 +1 +100%");
    }
}

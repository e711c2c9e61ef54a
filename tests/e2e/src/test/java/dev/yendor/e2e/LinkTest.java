package dev.yendor.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@OnKeyedStack
class LinkTest {
    private final Api bob = KeyedStack.as("bob");
    private final Api nobody = KeyedStack.get().api();
    private final Farm farm = new Farm(bob);
    private final String job = farm.random(farm.scene(Farm.HALL), 5, 16, 16);

    private String link(String download) {
        return bob.post(job + "/links", Map.of("download", download))
                .path("url")
                .asText()
                .substring(nobody.url().length());
    }

    @Test
    void aLinkGivesItsDownloadAndNothingElseIsInNoLogAndDiesWithItsJob() throws IOException {
        farm.succeeded(job);
        String link = link("archive?to=1&format=webdataset");
        String token = link.substring(link.indexOf("link="));
        byte[] whole =
                bob.send("GET", job + "/archive?to=1&format=webdataset", null).body();

        assertThat(nobody.with("X-Request-Id", "by-link")
                        .send("GET", link, null)
                        .expect(200)
                        .body())
                .isEqualTo(whole);
        assertThat(whole)
                .endsWith(nobody.with("Range", "bytes=-2000")
                        .send("GET", link, null)
                        .expect(206)
                        .body());
        for (String other :
                List.of(link.replace("to=1", "to=4"), job + "?" + token, link + "&from=1", "/v1/events?" + token)) {
            nobody.send("GET", other, null).problem(403);
        }
        nobody.send("DELETE", link, null).problem(403);
        bob.send("DELETE", job, null).expect(204);
        nobody.send("GET", link, null).problem(404);

        String signature = token.substring(token.lastIndexOf('.') + 1);
        Scratch.until(
                "the link's spans",
                60,
                () -> KeyedStack.EXPORTED.stream().anyMatch(spans -> spans.contains("(a link)")));
        assertThat(KeyedStack.EXPORTED.stream()
                        .filter(spans -> spans.contains(signature))
                        .count())
                .isZero();
        try (Stream<Path> logs = Files.list(KeyedStack.get().data().resolve("logs"))) {
            assertThat(logs)
                    .noneMatch(log -> Scratch.call(() -> Files.readString(log, ISO_8859_1))
                            .contains(signature));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "../other/archive",
                "deliveries",
                "archive?owner=ann",
                "archive?to=1&to=2",
                "archive?format=rar",
                "archive?from=9",
                "annotations"
            })
    void aLinkThatCouldNotWorkIsNotMade(String download) {
        bob.send("POST", job + "/links", Map.of("download", download)).problem(422);
    }

    @Test
    void withKeysNoWebhookHostIsListedAndAReaderGetsNoSecret() {
        bob.send(
                        "POST",
                        Farm.JOBS,
                        Map.of(
                                "shots",
                                List.of(Map.of("scene", farm.scene(Farm.HALL))),
                                "webhook",
                                "http://127.0.0.1:9/"))
                .problem(422);
        KeyedStack.as("reader").send("GET", "/v1/render/webhook-secret", null).problem(403);
        assertThat(bob.get("/v1/render/webhook-secret"))
                .isNotEqualTo(KeyedStack.as("ann").get("/v1/render/webhook-secret"));
    }
}

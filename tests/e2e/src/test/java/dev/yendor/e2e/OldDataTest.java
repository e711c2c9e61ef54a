package dev.yendor.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Cli;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Reply;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Opens the {@link ReleasedData} of each format. */
@OnKeyedStack
class OldDataTest {
    private Api api;

    @Test
    void theLatestReleasesDataReadsAsItDidAndThenCarriesOn() throws Exception {
        api = KeyedStack.as("local");
        readsAsItDid(ReleasedData.FORMAT_2);
        carriesOn();
        String contest = newest("/v1/contests", "?name=open");
        Scratch.until(
                "the open contest to close",
                90,
                () -> api.send("POST", contest + "/close", "{}").status() == 200);
        assertThat(api.get(contest + "/leaderboard").at("/items/0/won").asInt()).isOne();
    }

    @Test
    @Tag("external")
    void theFirstReleasesDataReadsAsItDidAndThenCarriesOn() throws Exception {
        try (Stack stack = new Stack(ReleasedData.FORMAT_1.copy(), Map.of()).up()) {
            api = stack.api();
            readsAsItDid(ReleasedData.FORMAT_1);
            carriesOn();
        }
    }

    @Test
    void aMachineThatTheCommandLineSavedGoesOn() {
        Cli resumed = Cli.run(
                Scratch.project(),
                Map.of(),
                "intcode",
                "run",
                "--resume",
                ReleasedData.FORMAT_2.file("machine.state").toString(),
                "--input",
                "10");

        assertThat(resumed.out()).isEqualTo("17\n");
    }

    private void readsAsItDid(ReleasedData release) throws Exception {
        for (Map.Entry<String, JsonNode> then : release.replies().properties()) {
            Reply now = api.send("GET", then.getKey(), null).expect(200);
            if (then.getValue().isTextual()) {
                byte[] hash = MessageDigest.getInstance("SHA-256").digest(now.body());
                assertThat(HexFormat.of().formatHex(hash))
                        .as(then.getKey())
                        .isEqualTo(then.getValue().asText());
            } else {
                assertKept(then.getKey() + " ", then.getValue(), now.json());
            }
        }
    }

    private void carriesOn() {
        for (String games : List.of("/v1/adventure/games", "/v1/rogue/games")) {
            String game = newest(games, "?tag=unfinished");
            JsonNode won = api.post(
                    game + "/commands",
                    Map.of("commands", api.get(game + "/hint").get("commands")));
            assertThat(won.at("/score/turns").asInt())
                    .isPositive()
                    .isEqualTo(won.at("/score/optimal").asInt());
        }
        assertThat(api.post(newest("/v1/intcode/machines", "") + "/resume", "{'input': [10]}")
                        .get("output"))
                .hasToString("[17]");
        var farm = new Farm(api);
        List<String> oldFrames = farm.checksums(newest(Farm.JOBS, ""));
        String again = farm.random(api.get(Farm.SCENES).at("/items/0/id").asText(), 3, 64, 48);
        farm.succeeded(again);
        assertThat(oldFrames).hasSize(9);
        assertThat(farm.checksums(again)).hasSize(3);
    }

    private String newest(String collection, String filter) {
        return collection + "/" + api.get(collection + filter).at("/items/0/id").asText();
    }

    /** A later release may add fields, but not change or drop one. */
    private static void assertKept(String place, JsonNode then, JsonNode now) {
        if (then.isObject()) {
            then.properties()
                    .forEach(field ->
                            assertKept(place + "/" + field.getKey(), field.getValue(), now.path(field.getKey())));
        } else if (then.isArray()) {
            assertThat(now).as(place).hasSameSizeAs(then);
            IntStream.range(0, then.size()).forEach(i -> assertKept(place + "/" + i, then.get(i), now.get(i)));
        } else if (place.endsWith("/manifest /card")) {
            // Only the conventions, which come last, are today's text.
            assertThat(now.asText()).as(place).startsWith(then.asText().split("## Conventions", 2)[0]);
        } else if (place.endsWith("/manifest /frames/2/truncated")) {
            // The release left the last frame of its run of three unmarked.
            assertThat(now.asBoolean()).as(place).isTrue();
        } else {
            assertThat(now).as(place).isEqualTo(then);
        }
    }
}

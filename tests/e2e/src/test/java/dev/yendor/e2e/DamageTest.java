package dev.yendor.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DamageTest {
    private final Api api = Stack.shared().api();
    private final Farm farm = new Farm(api);

    @Test
    @Tag("external")
    void aDownloadOfADamagedOrMissingChunkNeverLooksWholeAndTheChunkIsDrawnAgain() throws IOException {
        String job = farm.random(farm.scene(Farm.HALL), 300, 640, 360);
        String id = farm.succeeded(job).path("id").asText();
        List<String> whole = farm.checksums(job);
        Path chunk = Stack.shared().data().resolve("frames/local/jobs/" + id + "/0.chunk");
        byte[] sound = Files.readAllBytes(chunk);
        byte[] damaged = sound.clone();
        damaged[damaged.length - 100] ^= 1;
        Files.write(chunk, damaged);

        assertThatThrownBy(() -> api.send("GET", job + "/archive", null)).isInstanceOf(UncheckedIOException.class);
        Scratch.until(
                "the chunk to be drawn again",
                60,
                () -> api.send("GET", job + "/manifest", null).expect(200, 503).status() == 200);
        assertThat(chunk).hasBinaryContent(sound);

        Files.delete(chunk);
        assertThat(api.send("GET", job + "/frames/0", null)
                        .problem(503)
                        .path("code")
                        .asText())
                .isEqualTo("frames-damaged");
        Scratch.until(
                "the chunk to be drawn again",
                60,
                () -> api.send("GET", job + "/frames/0", null).status() == 200);
        assertThat(farm.checksums(job)).isEqualTo(whole);
    }
}

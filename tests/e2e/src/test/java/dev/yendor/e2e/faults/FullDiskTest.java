package dev.yendor.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.harness.Farm;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The frames, the databases and Kafka share one small file system, which fills. Mounting it needs root or sudo. */
@Tag("external")
class FullDiskTest {
    @TempDir
    Path disk;

    private static void asRoot(String... command) {
        Stream<String> sudo = "root".equals(System.getProperty("user.name")) ? Stream.empty() : Stream.of("sudo", "-n");
        Scratch.run(Stream.concat(sudo, Stream.of(command)).toList());
    }

    @Test
    void nothingIsLostAndWorkGoesOnOnceThereIsRoom() throws IOException {
        asRoot("mount", "-t", "tmpfs", "-o", "size=1500m,mode=1777", "yendor-test", disk.toString());
        try (var stack = new Stack(
                Files.createDirectory(disk.resolve("data")),
                Map.of("YENDOR_RENDER_CHUNK_TIMEOUT", "4s"),
                "--worker-threads",
                "1")) {
            var farm = new Farm(stack.up().api());
            var calm = new Calm(farm, 2000);
            String game = "/v1/rogue/games/"
                    + farm.api()
                            .post("/v1/rogue/games", "{'mode': 'walker', 'map': 'p'}")
                            .path("id")
                            .asText();
            String job = calm.start();

            var acknowledged = new AtomicInteger();
            long until = System.nanoTime() + TimeUnit.SECONDS.toNanos(8);
            Scratch.until("a command to be refused", 120, () -> {
                fill();
                int status = farm.api()
                        .send("POST", game + "/commands", "{'commands': ['r']}")
                        .expect(200, 503)
                        .status();
                acknowledged.addAndGet(status == 200 ? 1 : 0);
                return status == 503 && System.nanoTime() > until;
            });
            Files.delete(disk.resolve("filler"));

            calm.isMatchedAfterAnyRetryBy(job);
            assertThat(farm.api()
                            .post(game + "/commands", "{'commands': ['r']}")
                            .path("turn")
                            .asInt())
                    .isEqualTo(acknowledged.get() + 1);
        } finally {
            asRoot("umount", "--lazy", disk.toString());
        }
    }

    private void fill() {
        byte[] block = new byte[1 << 20];
        try (OutputStream out =
                Files.newOutputStream(disk.resolve("filler"), StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            while (true) {
                out.write(block);
            }
        } catch (IOException full) {
            assertThat(full).hasMessageContaining("No space left");
        }
    }
}

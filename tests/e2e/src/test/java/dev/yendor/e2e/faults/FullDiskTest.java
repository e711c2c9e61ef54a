package dev.yendor.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.yendor.harness.Farm;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.SmallDisk;
import dev.yendor.harness.Stack;
import java.nio.file.Files;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The frames, the databases and Kafka share one small file system, which fills. Mounting it needs root or sudo. */
@Tag("external")
@Order(2)
class FullDiskTest {
    private static String kafkaLog(Stack stack) {
        return Scratch.call(() -> Files.readString(stack.data().resolve("logs/kafka.log")));
    }

    @Test
    void nothingIsLostAndWorkGoesOnOnceThereIsRoom() {
        try (var disk = new SmallDisk(1500);
                var stack = new Stack(
                        disk.folder("data"),
                        Map.of("YENDOR_RENDER_CHUNK_TIMEOUT", "4s"),
                        "--services=rogue,render",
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
            // Filling takes seconds, in which the job could end.
            stack.whileFrozen("render-worker-1", disk::fill);

            var acknowledged = new AtomicInteger();
            var refused = new AtomicBoolean();
            var explained = new AtomicBoolean();
            long until = System.nanoTime() + TimeUnit.SECONDS.toNanos(8);
            Scratch.until("a command to be refused, and the job to say why it waits", 120, () -> {
                disk.fill();
                int status = farm.api()
                        .send("POST", game + "/commands", "{'commands': ['r']}")
                        .expect(200, 503)
                        .status();
                acknowledged.addAndGet(status == 200 ? 1 : 0);
                String reason = farm.api()
                        .send("GET", job, null)
                        .json()
                        .at("/waiting/code")
                        .asText();
                refused.compareAndSet(false, status == 503);
                explained.compareAndSet(
                        false, Set.of("store-full", "kafka-unreachable").contains(reason));
                return refused.get() && explained.get() && System.nanoTime() > until;
            });
            disk.makeRoom();

            assertThatCode(() -> calm.isMatchedBy(job))
                    .describedAs(() -> "with this log of Kafka's:\n" + kafkaLog(stack))
                    .doesNotThrowAnyException();
            assertThat(kafkaLog(stack)).doesNotContain("Deleting the corrupt segment", "marked stray");
            assertThat(farm.api()
                            .post(game + "/commands", "{'commands': ['r']}")
                            .path("turn")
                            .asInt())
                    .isEqualTo(acknowledged.get() + 1);
        }
    }
}

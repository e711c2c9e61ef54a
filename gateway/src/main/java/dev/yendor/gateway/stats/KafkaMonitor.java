package dev.yendor.gateway.stats;

import dev.yendor.bus.KafkaProbe;
import dev.yendor.runtime.work.Loop;
import dev.yendor.runtime.work.Watchdog;
import io.quarkus.runtime.Startup;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.apache.kafka.common.KafkaException;

/** Whether this gateway can reach Kafka. */
@Startup
@Singleton
final class KafkaMonitor {
    private final Loop loop;
    private volatile Stats.State state = Stats.State.UNKNOWN;

    KafkaMonitor(KafkaProbe kafka, Watchdog watchdog) {
        loop = Loop.start(watchdog, "kafka-monitor", () -> Duration.ofSeconds(state == Stats.State.UP ? 15 : 2), () -> {
            try {
                kafka.ping();
                state = Stats.State.UP;
            } catch (KafkaException away) {
                state = Stats.State.DOWN;
            }
            return false;
        });
    }

    /** As it was last seen. Asking has it looked at again. */
    Stats.State state() {
        loop.wake();
        return state;
    }

    @PreDestroy
    void stop() {
        loop.close();
    }
}

package dev.yendor.bus;

import dev.yendor.http.Settings;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** The {@code yendor.kafka} settings, and the shape of each topic that follows from them. */
@ConfigMapping(prefix = "yendor.kafka")
interface KafkaSettings {
    @WithDefault("127.0.0.1:9092")
    String servers();

    @WithDefault("yendor.")
    String prefix();

    @WithDefault("1")
    int replicas();

    @WithDefault("4")
    int eventPartitions();

    @WithDefault("16")
    int renderPartitions();

    @WithDefault("7d")
    Duration eventRetention();

    default void check() {
        if (!servers().matches("[^,\\s]+:\\d{1,5}(,\\s*[^,\\s]+:\\d{1,5})*")) {
            throw Settings.invalid("yendor.kafka.servers", "it must be HOST:PORT, or several with commas between");
        }
        if (!prefix().matches("[\\w.-]{1,200}")) {
            throw Settings.invalid("yendor.kafka.prefix", "it may hold only letters, digits, '.', '_' and '-'");
        }
        Settings.within("yendor.kafka.replicas", replicas(), 1, 9);
        Settings.within("yendor.kafka.event-partitions", eventPartitions(), 1, 64);
        Settings.within("yendor.kafka.render-partitions", renderPartitions(), 1, 1024);
    }

    default int partitionsOf(Topic topic) {
        return switch (topic) {
            case RENDER_REQUESTS -> renderPartitions();
            case GAME_EVENTS, JOB_EVENTS, RENDER_RESULTS -> eventPartitions();
            case DEAD_LETTERS -> 1;
        };
    }

    default Map<String, String> configOf(Topic topic) {
        Duration retention = topic.isPrecious() ? eventRetention() : Duration.ofHours(1);
        Map<String, String> config = new HashMap<>();
        config.put("retention.ms", String.valueOf(retention.toMillis()));
        config.put(
                "segment.ms",
                String.valueOf(Math.min(retention.toMillis(), Duration.ofDays(1).toMillis())));
        config.put("min.insync.replicas", String.valueOf(Math.max(1, replicas() - 1)));
        if (topic.isPrecious() && replicas() == 1) {
            // A lone broker never forces a flush, so a power cut would lose what it acknowledged.
            config.put("flush.messages", "1");
        }
        return config;
    }
}

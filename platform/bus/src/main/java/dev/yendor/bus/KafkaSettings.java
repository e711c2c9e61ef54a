package dev.yendor.bus;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import jakarta.validation.constraints.Pattern;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.hibernate.validator.constraints.Range;
import org.hibernate.validator.constraints.time.DurationMin;

/** The {@code yendor.kafka} settings, and the shape of each topic that follows from them. */
@ConfigMapping(prefix = "yendor.kafka")
public interface KafkaSettings {
    @WithDefault("127.0.0.1:9092")
    @Pattern(
            regexp = "[^,\\s]+:\\d{1,5}(,\\s*[^,\\s]+:\\d{1,5})*",
            message = "must be HOST:PORT, or several with commas between")
    String servers();

    @WithDefault("yendor.")
    @Pattern(regexp = "[\\w.-]{1,200}", message = "may hold only letters, digits, '.', '_' and '-'")
    String prefix();

    @WithDefault("1")
    @Range(min = 1, max = 9)
    int replicas();

    @WithDefault("4")
    @Range(min = 1, max = 64)
    int eventPartitions();

    @WithDefault("16")
    @WithName("render-partitions")
    @Range(min = 1, max = 1024)
    int workPartitions();

    @WithDefault("7d")
    @DurationMin(millis = 1)
    Duration eventRetention();

    default int partitionsOf(Topic topic) {
        return switch (topic.kind()) {
            case WORK -> workPartitions();
            case EVENTS, RESULTS, SIGN_OUTS -> eventPartitions();
            case DEAD_LETTERS -> 1;
        };
    }

    default Map<String, String> configOf(Topic topic) {
        Duration retention = switch (topic.kind()) {
            case EVENTS, DEAD_LETTERS -> eventRetention();
            case SIGN_OUTS -> Duration.ofDays(1);
            case WORK, RESULTS -> Duration.ofHours(1);
        };
        Map<String, String> config = new HashMap<>();
        config.put("retention.ms", String.valueOf(retention.toMillis()));
        config.put(
                "segment.ms",
                String.valueOf(Math.min(retention.toMillis(), Duration.ofDays(1).toMillis())));
        config.put("min.insync.replicas", String.valueOf(Math.max(1, replicas() - 1)));
        if (topic.isDurable() && replicas() == 1) {
            // A lone broker never forces a flush, so a power cut would lose what it acknowledged.
            config.put("flush.messages", "1");
        }
        return config;
    }
}

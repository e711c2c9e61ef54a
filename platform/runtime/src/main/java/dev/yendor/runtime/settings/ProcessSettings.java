package dev.yendor.runtime.settings;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import java.time.Duration;
import java.util.Optional;
import org.hibernate.validator.constraints.Range;
import org.hibernate.validator.constraints.time.DurationMin;

/** The settings that any process may have. */
@ConfigMapping(prefix = "yendor")
public interface ProcessSettings {
    @WithDefault(".yendor")
    String data();

    Optional<String> instance();

    /** The launcher and the image set this. It is in no jar, so that a commit which changes no code builds the same jars. */
    @WithDefault("unknown")
    String commit();

    /** How long a piece of background work may go without advancing. Every wait for another process is shorter. */
    @WithName("timeouts.stall")
    @WithDefault("180s")
    @DurationMin(seconds = 1)
    Duration stallTimeout();

    @WithName("timeouts.shutdown")
    @WithDefault("10s")
    Duration shutdownTimeout();

    @WithName("cpu.threads")
    Optional<@Range(min = 1, max = 64) Integer> cpuThreads();

    @WithName("cpu.queue")
    @WithDefault("32")
    @Range(max = 100)
    int cpuQueue();

    @WithName("memory.budget-percent")
    @WithDefault("60")
    @Range(min = 1, max = 90)
    int memoryPercent();
}

package dev.yendor.render.server;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/** The {@code yendor.render} settings. */
@ConfigMapping(prefix = "yendor.render")
public interface RenderSettings {
    @WithDefault("both")
    Role role();

    OptionalInt workerThreads();

    /** How long a chunk may wait for a worker, or a worker stay silent, before it is sent again. */
    @WithDefault("20s")
    Duration chunkTimeout();

    /** How long a finished job is kept; for ever if absent. */
    Optional<Duration> jobExpiry();

    @WithDefault("640")
    int replayWidth();

    @WithDefault("360")
    int replayHeight();

    /** Which of the service's two jobs a process does. */
    enum Role {
        COORDINATOR,
        WORKER,
        BOTH;

        public boolean coordinates() {
            return this != WORKER;
        }
    }
}

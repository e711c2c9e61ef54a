package dev.yendor.gateway;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Pattern;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import org.hibernate.validator.constraints.Range;
import org.hibernate.validator.constraints.time.DurationMin;

/** The gateway's own settings. */
@ConfigMapping(prefix = "yendor")
public interface GatewaySettings {

    @WithName("security.keys-file")
    Optional<String> keysFile();

    @WithName("security.hosts")
    Optional<Set<String>> hosts();

    Optional<
                    @Pattern(
                            regexp =
                                    "(?i)https?://([a-z0-9.-]+|\\[[0-9a-f:]+])(:\\d{1,5})?(?!/(v1|q|mcp|console|play)(/|$))(/[\\w~-][\\w.~-]*)*/?",
                            message =
                                    "must look like https://tools.example.org/yendor, and its path may not begin with one of the gateway's own")
                    String>
            publicUrl();

    @WithName("cors.origins")
    Optional<
                    Set<
                            @Pattern(
                                    regexp = "\\*|https?://[^/]+",
                                    message = "must look like https://app.example.org, with no path, or be *")
                            String>>
            origins();

    @WithName("timeouts.service")
    @WithDefault("120s")
    @DurationMin(millis = 1)
    Duration serviceTimeout();

    /** Passed on to Quarkus, as is {@link #connections}. */
    @WithName("timeouts.idle")
    @WithDefault("150s")
    Duration idleTimeout();

    @WithName("limits.connections")
    @WithDefault("10000")
    @Min(0)
    int connections();

    @WithName("limits.requests-per-second")
    @WithDefault("2000")
    @Range(min = 1, max = 10_000_000)
    int requestsPerSecond();

    @WithName("limits.event-streams")
    @WithDefault("2000")
    @Range(min = 1, max = 1_000_000)
    int eventStreams();
}

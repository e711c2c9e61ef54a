package dev.yendor.http.monitoring;

import dev.yendor.runtime.settings.ProcessSettings;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ApplicationConfig;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** Which build this process is. It is also the metric {@code yendor_build_info}. */
@Startup
@Singleton
public final class BuildInfo {
    private final Version version;

    /** A release's number, and the commit that it was built from. */
    public record Version(
            String version,

            @Schema(description = "`unknown` for a build that was made outside a git checkout")
            String commit) {}

    BuildInfo(ApplicationConfig application, ProcessSettings settings, MeterRegistry meters) {
        version = new Version(application.version().orElseThrow(), settings.commit());
        Gauge.builder("yendor.build.info", () -> 1)
                .tags("version", version.version, "commit", version.commit)
                .register(meters);
    }

    public Version version() {
        return version;
    }
}

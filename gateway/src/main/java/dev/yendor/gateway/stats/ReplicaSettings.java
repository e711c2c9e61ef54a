package dev.yendor.gateway.stats;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithParentName;
import jakarta.validation.constraints.Pattern;
import java.util.Map;

/** Where to find every replica of a process, since a load balancer's address leads to only one at a time. */
@ConfigMapping(prefix = "yendor.replicas")
public interface ReplicaSettings {
    /** By a service's short name, or {@code gateway}. Each address of each host is a replica. */
    @WithParentName
    Map<
                    String,
                    @Pattern(
                            regexp = "[A-Za-z0-9.-]+:\\d{1,5}(,[A-Za-z0-9.-]+:\\d{1,5})*",
                            message = "must look like HOST:PORT, with commas between several")
                    String>
            given();
}

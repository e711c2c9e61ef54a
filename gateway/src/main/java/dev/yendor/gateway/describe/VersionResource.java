package dev.yendor.gateway.describe;

import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.PLAYER;

import dev.yendor.http.monitoring.BuildInfo;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Says which version runs. */
@Path("/v1/version")
@Tag(name = "Gateway")
public class VersionResource {
    private final BuildInfo build;

    VersionResource(BuildInfo build) {
        this.build = build;
    }

    @GET
    @RolesAllowed({PLAYER, ADMIN_FOR_OTHERS})
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            summary = "Read the version",
            description =
                    "That of the gateway which answers. Every process has its own in the metric `yendor_build_info`.")
    public BuildInfo.Version show() {
        return build.version();
    }
}

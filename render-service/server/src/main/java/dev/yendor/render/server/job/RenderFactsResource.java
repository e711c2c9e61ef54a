package dev.yendor.render.server.job;

import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.USER;

import dev.yendor.render.raycast.Label;
import dev.yendor.render.server.RenderLimits;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** What a client needs to know before it has a job: how much one may ask for, and what its labels will mean. */
@Path("/v1/render")
@Tag(name = "Jobs")
@Produces(MediaType.APPLICATION_JSON)
@RolesAllowed({USER, ADMIN_FOR_OTHERS})
public class RenderFactsResource {
    private final RenderLimits limits;

    /** The most that one job may ask for. */
    public record JobLimits(
            int frames,

            @Schema(description = "A frame's width or height.")
            int frameSide) {}

    /** The name of each value of the labels layer, from 0. */
    public record LabelNames(List<String> items) {}

    RenderFactsResource(RenderLimits limits) {
        this.limits = limits;
    }

    @GET
    @Path("/limits")
    @Operation(summary = "Read the job limits", description = "The most that one job may ask for on this server.")
    public JobLimits limits() {
        return new JobLimits(limits.jobFrames(), limits.frameSide());
    }

    @GET
    @Path("/labels")
    @Operation(summary = "List labels", description = "The name of each value of the labels layer, from 0.")
    public LabelNames labels() {
        return new LabelNames(Label.names());
    }
}

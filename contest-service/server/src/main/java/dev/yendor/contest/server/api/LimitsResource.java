package dev.yendor.contest.server.api;

import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.USER;

import dev.yendor.contest.lineup.Lineup;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Says how large a contest may be, so that a client need not find out by being refused. */
@Path("/v1/contests")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Contests")
@RolesAllowed({USER, ADMIN_FOR_OTHERS})
public class LimitsResource {
    private final ContestLimits limits;

    public record LargestContest(
            int games,
            int entries,
            @Schema(description = "Of one game") int maxTurns) {}

    LimitsResource(ContestLimits limits) {
        this.limits = limits;
    }

    @GET
    @Path("limits")
    @Operation(summary = "Read the contest limits", description = "The most that one contest may have on this server.")
    public LargestContest show() {
        return new LargestContest(limits.games(), limits.entries(), Lineup.MOST_TURNS);
    }
}

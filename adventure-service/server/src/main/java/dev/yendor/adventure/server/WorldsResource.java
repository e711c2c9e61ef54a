package dev.yendor.adventure.server;

import static dev.yendor.http.Roles.USER;

import dev.yendor.adventure.Adventure;
import dev.yendor.adventure.generator.GeneratedWorld;
import dev.yendor.adventure.generator.Wish;
import dev.yendor.adventure.world.WorldPlan;
import dev.yendor.games.Requester;
import dev.yendor.games.SearchRunner;
import dev.yendor.games.SolutionReply;
import dev.yendor.http.Call;
import dev.yendor.http.Unaudited;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The solver and the generator. */
@Path("/v1/adventure")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Adventure")
@Unaudited
public class WorldsResource {
    private final Adventures adventures;
    private final SearchRunner searches;
    private final Call call;

    public record SolutionRequest(WorldPlan world) {}

    WorldsResource(Adventures adventures, SearchRunner searches, Call call) {
        this.adventures = adventures;
        this.searches = searches;
        this.call = call;
    }

    @POST
    @Path("solutions")
    @RolesAllowed(USER)
    @Operation(summary = "Solve a world", description = "A shortest win, or a proof that there is none.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            example = "{\"world\": " + Adventures.EXAMPLE_WORLD + "}"))
    public SolutionReply solve(SolutionRequest request) {
        Adventure adventure = adventures.in(request.world());
        return SolutionReply.of(searches.solve(adventure, adventure.start(), Requester.of(call)));
    }

    @POST
    @Path("worlds")
    @RolesAllowed(USER)
    @Operation(
            summary = "Generate a world",
            description =
                    "A winnable world whose shortest win takes `minLength` to `maxLength` commands (15 to 30 by default)."
                            + " `recipeDepth` is the longest chain of recipes, and `decoys` the number of useless items and recipes."
                            + " The same request with the same seed gives the same world in every release.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            example = "{\"seed\": 7, \"minLength\": 15, \"maxLength\": 30}"))
    public GeneratedWorld generate(Wish wish) {
        return adventures.generate(wish, call);
    }
}

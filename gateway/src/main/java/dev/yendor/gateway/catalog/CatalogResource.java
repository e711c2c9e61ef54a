package dev.yendor.gateway.catalog;

import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.PLAYER;

import dev.yendor.catalog.GameList;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The list of games, for a client that knows none. */
@Path("/v1/games")
@Tag(name = "Gateway")
@Produces(MediaType.APPLICATION_JSON)
@RolesAllowed({PLAYER, ADMIN_FOR_OTHERS})
public class CatalogResource {
    private final JoinedCatalog catalog;

    CatalogResource(JoinedCatalog catalog) {
        this.catalog = catalog;
    }

    @GET
    @Operation(
            summary = "List game kinds",
            description = "Every kind of game, with its rules as text and how to start one.")
    public CompletionStage<GameList> list() {
        return catalog.all().thenApply(GameList::new);
    }
}

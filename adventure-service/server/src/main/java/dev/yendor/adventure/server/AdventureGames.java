package dev.yendor.adventure.server;

import static dev.yendor.http.Roles.USER;

import dev.yendor.adventure.Adventure;
import dev.yendor.adventure.HiddenAdventure;
import dev.yendor.adventure.world.WorldPlan;
import dev.yendor.catalog.GameDescription;
import dev.yendor.contracts.game.GameType;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.service.Service;
import dev.yendor.games.Catalog;
import dev.yendor.games.Deal;
import dev.yendor.games.GameDealer;
import dev.yendor.games.GameReply;
import dev.yendor.games.GamesResource;
import dev.yendor.games.NewGame;
import dev.yendor.games.StoredGames;
import io.quarkus.runtime.Startup;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Singleton;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.ExampleObject;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Stored adventures. */
@Startup
@Singleton
@Path("/v1/adventure/games")
@Tag(name = "Adventure")
public class AdventureGames extends GamesResource {
    private final Adventures adventures;
    private final GameDealer dealer;

    public record NewAdventure(
            @Nullable WorldPlan world,
            @Nullable AdventureWish generate,

            @Schema(description = "The game is lost on reaching this turn without a win") @Nullable
            Integer maxTurns,

            @Schema(description = "Film the game when it is won")
            boolean replay,

            @Nullable List<String> tags)
            implements NewGame {}

    @Schema(
            name = "GameState",
            description = "All that the view shows, as data.",
            anyOf = {HiddenAdventure.HiddenAdventureState.class, Adventure.AdventureState.class})
    interface GameState {}

    AdventureGames(StoredGames games, Adventures adventures) {
        super(games);
        this.adventures = adventures;
        dealer = games.dealer();
    }

    @Override
    protected GameDescription describe(GameType type) {
        return Catalog.describe(type, Service.ADVENTURE, Map.of(), "generate");
    }

    @POST
    @RolesAllowed(USER)
    @Operation(
            summary = "Start an adventure",
            description = "In the given `world`, or in one made to `generate`'s wishes.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            examples = {
                                @ExampleObject(
                                        name = "generated",
                                        value = "{\"generate\": {\"seed\": 7}, \"replay\": true}"),
                                @ExampleObject(name = "given", value = "{\"world\": " + Adventures.EXAMPLE_WORLD + "}")
                            }))
    @APIResponse(
            responseCode = "201",
            description = "The game at turn 0",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = GameReply.class)))
    public RestResponse<GameReply> start(NewAdventure request) {
        return create(request, () -> deal(request.world(), request.generate()));
    }

    private Deal deal(@Nullable WorldPlan world, @Nullable AdventureWish wish) {
        if (world != null && wish == null) {
            return Deal.of(adventures.in(world));
        }
        if (world != null || wish == null) {
            throw new BadInputException(
                    Fault.in("world", "world-or-generate", "Give exactly one of world and generate."));
        }
        GameType type = dealer.types().named(Adventure.NAME);
        return BadInputException.under(
                "generate", () -> dealer.deal(type, wish.seed(), wish.generatorVersion(), wish.options()));
    }
}

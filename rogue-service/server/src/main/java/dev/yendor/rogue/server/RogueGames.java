package dev.yendor.rogue.server;

import static dev.yendor.http.Roles.USER;

import dev.yendor.catalog.GameDescription;
import dev.yendor.contracts.game.GameType;
import dev.yendor.contracts.game.GameTypes;
import dev.yendor.contracts.service.Service;
import dev.yendor.games.Catalog;
import dev.yendor.games.GameDealer;
import dev.yendor.games.GameReply;
import dev.yendor.games.GamesResource;
import dev.yendor.games.StoredGames;
import dev.yendor.rogue.amulet.Amulet;
import dev.yendor.rogue.quest.Quest;
import dev.yendor.rogue.walker.Walker;
import dev.yendor.rogue.walker.WalkerType;
import io.quarkus.runtime.Startup;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import jakarta.annotation.security.RolesAllowed;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.ExampleObject;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.hibernate.validator.constraints.Range;
import org.jboss.resteasy.reactive.RestResponse;

/** The stored games of the rogue engine. */
@Startup
@Singleton
@Path("/v1/rogue/games")
@Tag(name = "Rogue")
public class RogueGames extends GamesResource {

    private final GameDealer dealer;

    @Schema(
            name = "GameState",
            description = "All that the view shows, as data, by mode.",
            anyOf = {Amulet.AmuletState.class, Quest.QuestState.class, Walker.WalkerState.class})
    interface GameState {}

    /** The bound on a walker's map. */
    @ConfigMapping(prefix = "yendor.limits")
    public interface RogueLimits {
        @WithDefault("" + Walker.DEFAULT_LIMIT)
        @Range(min = 1, max = 10_000)
        int walkerMap();
    }

    RogueGames(StoredGames games) {
        super(games);
        dealer = games.dealer();
    }

    @Produces
    @Singleton
    static GameTypes types(RogueLimits limits) {
        return GameTypes.installed().with(new WalkerType(limits.walkerMap()));
    }

    @Override
    protected GameDescription describe(GameType type) {
        return Catalog.describe(type, Service.ROGUE, Map.of("mode", type.name()), null);
    }

    @POST
    @RolesAllowed(USER)
    @Operation(
            summary = "Start a rogue game",
            description = "The amulet game or a quest from a seed, or the walker on a map.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            examples = {
                                @ExampleObject(name = "amulet", value = "{\"mode\": \"amulet\", \"seed\": 5}"),
                                @ExampleObject(name = "quest", value = "{\"mode\": \"quest\", \"replay\": true}"),
                                @ExampleObject(
                                        name = "walker",
                                        value = "{\"mode\": \"walker\", \"map\": \"####\\n# p#\\n#\\n####\"}")
                            }))
    @APIResponse(
            responseCode = "201",
            description = "The game at turn 0",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = GameReply.class)))
    public RestResponse<GameReply> start(NewRogueGame request) {
        return create(request, () -> request.deal(dealer));
    }
}

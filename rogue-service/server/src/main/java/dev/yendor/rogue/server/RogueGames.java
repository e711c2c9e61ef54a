package dev.yendor.rogue.server;

import static dev.yendor.http.Roles.USER;

import dev.yendor.catalog.GameDescription;
import dev.yendor.catalog.GameDescription.GameOption;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.service.Service;
import dev.yendor.games.GameReply;
import dev.yendor.games.GamesResource;
import dev.yendor.games.Journals;
import dev.yendor.http.Call;
import dev.yendor.rogue.amulet.Amulet;
import dev.yendor.rogue.quest.Quest;
import dev.yendor.rogue.walker.Walker;
import io.quarkus.runtime.Startup;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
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
import org.hibernate.validator.constraints.Range;
import org.jboss.resteasy.reactive.RestResponse;

/** Stored amulet, quest and walker games. */
@Startup
@Singleton
@Path("/v1/rogue/games")
@Tag(name = "Rogue")
public class RogueGames extends GamesResource {

    private final int mapLimit;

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

    RogueGames(Journals journals, Call call, RogueLimits limits) {
        super(journals.open(RogueGames::restore, Amulet.KIND, Quest.KIND, Walker.KIND), call);
        this.mapLimit = limits.walkerMap();
    }

    @Override
    protected List<GameDescription> kinds() {
        return List.of(
                kind(Amulet.KIND, Amulet.RULES, GameOption.SEED, GameOption.MAX_TURNS, GameOption.GENERATOR_VERSION),
                kind(
                        Quest.KIND,
                        Quest.RULES,
                        GameOption.SEED,
                        GameOption.integer("levels", "1 to 10. Default: 3."),
                        GameOption.MAX_TURNS,
                        GameOption.GENERATOR_VERSION),
                kind(
                        Walker.KIND,
                        Walker.RULES,
                        new GameOption(
                                "map",
                                "string",
                                "Required: lines of text, with # for blocks and one p.",
                                null,
                                null,
                                null),
                        GameOption.MAX_TURNS));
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
        return create(request, () -> request.deal(mapLimit));
    }

    private static GameDescription kind(String mode, String rules, GameOption... options) {
        return new GameDescription(
                mode, Service.ROGUE.gamesPath(), rules, List.of(options), Map.of("mode", mode), null, false);
    }

    private static Game<?, ?> restore(String kind, String setup) {
        return switch (kind) {
            case Amulet.KIND -> Amulet.fromSetup(setup);
            case Quest.KIND -> Quest.fromSetup(setup);
            case Walker.KIND -> Walker.fromSetup(setup);
            default -> throw new IllegalStateException("a stored game has the unknown mode " + kind);
        };
    }
}

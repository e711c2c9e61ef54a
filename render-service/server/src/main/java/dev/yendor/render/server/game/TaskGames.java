package dev.yendor.render.server.game;

import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.PLAYER;
import static dev.yendor.http.Roles.USER;
import static java.util.Objects.requireNonNull;

import dev.yendor.catalog.GameDescription;
import dev.yendor.contracts.game.GameType;
import dev.yendor.contracts.service.Service;
import dev.yendor.games.Catalog;
import dev.yendor.games.GameDealer;
import dev.yendor.games.GameReply;
import dev.yendor.games.GamesResource;
import dev.yendor.games.Position;
import dev.yendor.games.StoredGames;
import dev.yendor.http.Call;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.frame.Renderer;
import dev.yendor.render.image.Format;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.server.RenderLimits;
import dev.yendor.render.server.RenderSettings;
import dev.yendor.render.server.scene.EnumNames;
import dev.yendor.render.server.scene.PictureRenderer;
import dev.yendor.render.task.Episode;
import dev.yendor.render.task.TaskGame;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.annotation.security.RolesAllowed;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Stored games of the first-person tasks. */
@Singleton
@Path("/v1/render/games")
@Tag(name = "Tasks", description = "First-person tasks, played turn by turn.")
public class TaskGames extends GamesResource {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 240;

    private final Call call;
    private final GameDealer dealer;
    private final PictureRenderer pictures;
    private final Limits limits;

    @Schema(name = "GameState", description = "All that the view shows, as data.", anyOf = TaskGame.TaskState.class)
    interface GameState {}

    TaskGames(StoredGames games, PictureRenderer pictures, RenderLimits bounds) {
        super(games);
        call = games.call();
        dealer = games.dealer();
        this.pictures = pictures;
        limits = bounds.engine();
    }

    /** Opens the journal at the start, but not in a worker, which has no database. */
    static void open(@Observes @Priority(1) StartupEvent start, RenderSettings settings, Instance<TaskGames> games) {
        if (settings.role().coordinates()) {
            requireNonNull(games.get());
        }
    }

    @Override
    protected GameDescription describe(GameType type) {
        return Catalog.describe(type, Service.RENDER, Map.of("task", type.name()), null);
    }

    @POST
    @RolesAllowed(USER)
    @Operation(summary = "Start a first-person task", description = "A task, a difficulty and a seed give one level.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            example = "{\"task\": \"maze\", \"difficulty\": 2, \"seed\": 5}"))
    @APIResponse(
            responseCode = "201",
            description = "The game at turn 0",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = GameReply.class)))
    public RestResponse<GameReply> start(NewTaskGame request) {
        return create(request, () -> request.deal(dealer));
    }

    @GET
    @Path("{id}/frame")
    @RolesAllowed({PLAYER, ADMIN_FOR_OTHERS})
    @Produces("image/png")
    @Operation(
            summary = "See a game",
            description = "The player's view, without a HUD. A player's key gets only the color layer.")
    @APIResponse(responseCode = "200", description = "The picture.", content = @Content(mediaType = "image/png"))
    public Response frame(
            @PathParam("id") String id,
            @Parameter(description = "The latest unless given.") @RestQuery @Nullable Integer turn,
            @RestQuery @DefaultValue("" + WIDTH) int width,
            @RestQuery @DefaultValue("" + HEIGHT) int height,
            @Schema(enumeration = {"color", "depth", "labels", "instances", "map"}) @RestQuery @Nullable String layer) {
        var spec = new FrameSpec(width, height, EnumNames.layer("layer", layer), Format.PNG);
        if (spec.layer() != Layer.COLOR) {
            requireSecrets(spec.layer() + " layer");
        }
        FrameSpec.checkSize(width, height, limits);
        Position position = position(id, turn);
        var game = (TaskGame) position.game();
        return call.compute(() -> Uncheck.get(() -> {
            Episode episode = game.episode(game.restore(position.state()));
            return pictures.paint(
                            episode.scene(),
                            Format.PNG.mediaType(),
                            Renderer.bytesFor(episode.scene().level(), spec),
                            (scene, out) -> new Renderer().render(scene, episode.camera(), episode.action(), spec, out))
                    .header("Cache-Control", "private, no-cache")
                    .build();
        }));
    }
}

package dev.yendor.games;

import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.PLAYER;
import static dev.yendor.http.Roles.USER;
import static java.util.Objects.requireNonNull;

import dev.yendor.catalog.GameDescription;
import dev.yendor.catalog.GameList;
import dev.yendor.contracts.game.Baselines;
import dev.yendor.contracts.game.GameType;
import dev.yendor.contracts.game.GameTypes;
import dev.yendor.contracts.stage.Stage;
import dev.yendor.http.Call;
import dev.yendor.http.Caller;
import dev.yendor.http.Page;
import dev.yendor.http.ProblemException;
import dev.yendor.http.Unaudited;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.ExampleObject;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The routes of every collection of games. A subclass gives the path, and the POST that deals a new game. */
@Produces(MediaType.APPLICATION_JSON)
public abstract class GamesResource {
    private final Journal journal;
    private final GameTypes types;
    private final EntrySecrets secrets;
    private final Call call;

    public record ForkRequest(
            @Schema(description = "Default: the latest") @Nullable
            Integer turn,

            @Schema(description = "Default: the original's. An empty list gives it none", nullable = true) @Nullable
            List<String> tags) {}

    protected GamesResource(StoredGames games) {
        journal = games.journal();
        types = games.dealer().types();
        secrets = games.secrets();
        call = games.call();
    }

    /** How a client starts a game of this type at the subclass's route. */
    protected abstract GameDescription describe(GameType type);

    protected final RestResponse<GameReply> create(NewGame options, Supplier<Deal> dealer) {
        return created(journal.create(requester(), options, dealer));
    }

    /** For a subclass that shows its games in another way too. */
    protected final Position position(String id, @Nullable Integer turn) {
        return journal.position(requester(), id, turn);
    }

    @GET
    @RolesAllowed({PLAYER, ADMIN_FOR_OTHERS})
    @Operation(summary = "List games", description = "Newest first. A won game shows its score.")
    public Page<GameSummary> list(
            @QueryParam("tag") @Nullable String tag,
            @QueryParam("status") @Parameter(description = "playing, won or lost") @Nullable String status,
            @QueryParam("forks") @Parameter(description = "false leaves forks out, and true lists only them") @Nullable
                    Boolean forks,
            @QueryParam("limit") @Nullable Integer limit,
            @QueryParam("cursor") @Nullable String cursor) {
        Page<GameSummary> page = journal.list(
                requester(),
                new GameFilter(tag, status == null ? null : GameStatus.named(status), forks),
                cursor,
                Page.size(limit));
        return keepsSecrets() ? page.map(GameSummary::withoutSeed) : page;
    }

    @GET
    @Path("{id}")
    @RolesAllowed({PLAYER, ADMIN_FOR_OTHERS})
    @Operation(summary = "Read a game", description = "As it is now, or as it was at any past turn.")
    public GameReply read(@PathParam("id") String id, @QueryParam("turn") @Nullable Integer turn) {
        return shown(journal.read(requester(), id, turn));
    }

    @POST
    @Path("{id}/commands")
    @Unaudited
    @RolesAllowed(PLAYER)
    @Operation(
            summary = "Play commands",
            description =
                    "An impossible command takes a turn and changes nothing; a malformed one refuses the whole request."
                            + " Commands after the game's end are dropped.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            examples = {
                                @ExampleObject(
                                        name = "adventure",
                                        value = "{\"commands\": [\"PY\", \"take z\"], \"expectedTurn\": 0}"),
                                @ExampleObject(name = "rogue", value = "{\"commands\": [\"left\", \"up\"]}")
                            }))
    @APIResponse(responseCode = "200", description = "The game, with the steps taken")
    @APIResponse(responseCode = "409", description = "`stale-turn`, or `game-over`")
    public GameReply command(@PathParam("id") String id, CommandsRequest request) {
        return shown(journal.command(requester(), id, request));
    }

    @GET
    @Path("{id}/history")
    @RolesAllowed({PLAYER, ADMIN_FOR_OTHERS})
    @Operation(summary = "Read a game's history", description = "Its steps, oldest first.")
    public Page<PastStep> history(
            @PathParam("id") String id,
            @QueryParam("limit") @Nullable Integer limit,
            @QueryParam("cursor") @Nullable String cursor) {
        return journal.history(requester(), id, cursor, Page.size(limit));
    }

    @GET
    @Path("{id}/hint")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(
            summary = "Get a hint",
            description =
                    "A shortest win from here, or in a first-person task the oracle's. It adds one to the game's `hintsUsed`. The walker has none.")
    public SolutionReply hint(@PathParam("id") String id) {
        requireSecrets("hint");
        return SolutionReply.of(journal.hint(requester(), id));
    }

    @GET
    @Path("{id}/stage")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(
            summary = "Get a game as a stage",
            description = "A first-person scene and camera path, which a render job takes as a shot's `stage`."
                    + " It shows at most the last 1,000 turns.")
    public Stage stage(@PathParam("id") String id) {
        requireSecrets("stage");
        return journal.stage(requester(), id);
    }

    @POST
    @Path("{id}/forks")
    @RolesAllowed(USER)
    @Operation(summary = "Fork a game", description = "A new, independent game with this one's history up to a turn.")
    @RequestBody(
            required = false,
            content = @Content(mediaType = MediaType.APPLICATION_JSON, example = "{\"turn\": 1}"))
    @APIResponse(
            responseCode = "201",
            description = "The new game",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = GameReply.class)))
    public RestResponse<GameReply> fork(@PathParam("id") String id, ForkRequest request) {
        requireSecrets("fork");
        return created(journal.fork(requester(), id, request.turn(), request.tags()));
    }

    @POST
    @Path("{id}/resign")
    @RolesAllowed({PLAYER, ADMIN_FOR_OTHERS})
    @Operation(summary = "Resign", description = "Loses a game that is being played.")
    @APIResponse(responseCode = "200", description = "The game, lost")
    @APIResponse(responseCode = "409", description = "`game-over`")
    public GameReply resign(@PathParam("id") String id) {
        return shown(journal.resign(requester(), id));
    }

    @DELETE
    @Path("{id}")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(summary = "Delete a game", description = "Its forks and its replay stay.")
    public void delete(@PathParam("id") String id) {
        journal.delete(requester(), id);
    }

    @GET
    @Path(GameList.PATH)
    @RolesAllowed({PLAYER, ADMIN_FOR_OTHERS})
    @Operation(summary = "List kinds", description = "This collection's part of `GET /v1/games`.")
    public GameList listKinds() {
        return new GameList(types.all().stream().map(this::describe).toList());
    }

    @GET
    @Path("transcripts")
    @RolesAllowed({PLAYER, ADMIN_FOR_OTHERS})
    @Operation(
            summary = "List transcripts",
            description = "Games with their commands, newest first. A page of long games may end early.")
    public Page<GameRecords.Transcript> transcripts(
            @QueryParam("limit") @Nullable Integer limit, @QueryParam("cursor") @Nullable String cursor) {
        return journal.records().transcripts(requester(), cursor, Page.size(limit));
    }

    @GET
    @Path("{id}/baselines")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(
            summary = "Get baselines",
            description =
                    "The turns that the `best` known win takes, and that a `random` player takes if it wins within `maxTurns`.")
    public Baselines baselines(@PathParam("id") String id) {
        requireSecrets("baselines");
        return journal.records().baselines(requester(), id);
    }

    private RestResponse<GameReply> created(GameReply game) {
        // The bean is a generated subclass of the resource.
        Class<?> resource = getClass();
        while (!resource.isAnnotationPresent(Path.class)) {
            resource = requireNonNull(resource.getSuperclass());
        }
        String location = resource.getAnnotation(Path.class).value() + "/" + game.id();
        return RestResponse.ResponseBuilder.create(RestResponse.Status.CREATED, shown(game))
                .header("Location", location)
                .build();
    }

    /** Done last, so that it also covers a stored reply that was first made for another of the owner's keys. */
    private GameReply shown(GameReply game) {
        return keepsSecrets() ? game.withoutSeed() : game;
    }

    /** Refuses what would tell more than playing does, to a caller who may learn only by playing. */
    protected final void requireSecrets(String wanted) {
        if (keepsSecrets()) {
            throw ProblemException.forbidden(
                    call.role() == Caller.Role.PLAYER
                            ? "A player's key gets no " + wanted + "."
                            : "Until its contest has closed, a game gives nobody its " + wanted + ".");
        }
    }

    private boolean keepsSecrets() {
        return call.role() == Caller.Role.PLAYER || secrets.areKept(call.owner());
    }

    private Requester requester() {
        return Requester.of(call);
    }
}
